id: goon
name: Goon
aliases: [Mafioso, Mobster, Vanilla Mafia]
team: mafia
alsoTeams: [town, werewolf]
flavour: You do as the family asks, and you look surprised in the morning.
