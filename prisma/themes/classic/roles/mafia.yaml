id: mafia
name: Mafia
aliases: [Goon, Mafioso, Mobster]
team: mafia
flavour: You go to every funeral, and you always send flowers.
