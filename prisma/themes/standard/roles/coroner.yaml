id: coroner
name: Coroner
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out what role a dead player really had.
flavour: Your patients have stopped lying at last.
abilities:
  - id: autopsy
    target: { status: dead }
    effects: [{ type: ask, about: role }]
