id: checker
name: Checker
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out whether an order of yours can reach a player.
flavour: You ring the bell to find out whether the bell works.
abilities:
  - id: check
    effects: [{ type: ask, about: whether }]
