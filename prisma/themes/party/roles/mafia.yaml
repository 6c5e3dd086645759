id: mafia
name: Mafia
team: mafia
flavour: By day you are as worried as anyone. By night you are the reason.
