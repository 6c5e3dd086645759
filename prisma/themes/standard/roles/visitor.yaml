id: visitor
name: Visitor
team: town
alsoTeams: [mafia, werewolf]
flavour: You were just passing.
abilities:
  - id: visit
    effects: [{ type: visit }]
