id: jailkeeper
name: Jailkeeper
aliases: [JK]
team: town
alsoTeams: [mafia, werewolf]
flavour: A locked door keeps trouble out just as well as it keeps it in.
dealt: drawn
abilities:
  - id: jail
    rank: 5
    effects: [{ type: block }, { type: protect }]
