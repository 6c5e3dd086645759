id: mafia
name: Mafia
aliases: [Goon, Mafioso, Mobster]
team: mafia
purpose: You pass for one of the town by day, and choose a victim with your team each night.
flavour: By day you are as worried as anyone. By night you are the reason.
