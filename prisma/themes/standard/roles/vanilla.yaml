id: vanilla
name: Vanilla
aliases: [VT, Vanilla Townie, Citizen]
team: town
alsoTeams: [mafia, werewolf, cult]
purpose: You help your side by reading what people say, and by voting well.
flavour: You have a voice, a vote and your wits. Most games are won with no more.
