id: vanilla
name: Vanilla
aliases: [VT, Vanilla Townie, Citizen]
team: town
alsoTeams: [mafia, werewolf, cult]
flavour: You have a voice, a vote and your wits. Most games are won with no more.
