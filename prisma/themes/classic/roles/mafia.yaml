id: mafia
name: Mafia
aliases: [Goon, Mafioso, Mobster]
team: mafia
purpose: You pass for one of the town by day, and choose a victim with your team each night.
flavour: You go to every funeral, and you always send flowers.
