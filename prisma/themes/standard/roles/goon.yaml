id: goon
name: Goon
aliases: [Mafioso, Mobster, Vanilla Mafia]
team: mafia
alsoTeams: [town, werewolf]
purpose: You pass for one of the town by day, and choose a victim with your team at night.
flavour: You do as the family asks, and you look surprised in the morning.
