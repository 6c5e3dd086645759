id: visitor
name: Visitor
team: town
alsoTeams: [mafia, werewolf]
purpose: You call on players, which does nothing but can be seen.
flavour: You were just passing.
abilities:
  - id: visit
    effects: [{ type: visit }]
