id: mafia
name: Mafia
aliases: [Goon, Mafioso, Mobster]
team: mafia
flavour: By day you are as worried as anyone. By night you are the reason.
