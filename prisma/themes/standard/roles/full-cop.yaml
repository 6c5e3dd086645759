id: full-cop
name: Full Cop
team: town
alsoTeams: [mafia, werewolf]
flavour: When you open a file, you read it to the last page.
abilities:
  - id: unmask
    effects: [{ type: ask, about: identity }]
