id: goon
name: Goon
aliases: [Mafioso, Mobster, Vanilla Mafia]
team: mafia
alsoTeams: [town, werewolf]
purpose: You help your team by blending in, and by steering the vote away from your friends.
flavour: You do as the family asks, and you look surprised in the morning.
