id: jailkeeper
name: Jailkeeper
aliases: [JK]
team: town
alsoTeams: [mafia, werewolf]
purpose: You lock one player up for the night, which both saves them and stops them.
flavour: A locked door keeps trouble out just as well as it keeps it in.
dealt: drawn
abilities:
  - id: jail
    rank: 5
    effects: [{ type: block }, { type: protect }]
