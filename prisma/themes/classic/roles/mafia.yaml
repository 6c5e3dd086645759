id: mafia
name: Mafia
team: mafia
flavour: You go to every funeral, and you always send flowers.
