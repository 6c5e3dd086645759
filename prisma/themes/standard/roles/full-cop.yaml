id: full-cop
name: Full Cop
team: town
alsoTeams: [mafia, werewolf]
purpose: You learn both a player's role and their side.
flavour: When you open a file, you read it to the last page.
abilities:
  - id: unmask
    effects: [{ type: ask, about: identity }]
