id: checker
name: Checker
team: town
alsoTeams: [mafia, werewolf]
flavour: You ring the bell to find out whether the bell works.
abilities:
  - id: check
    effects: [{ type: ask, about: whether }]
