id: coroner
name: Coroner
team: town
alsoTeams: [mafia, werewolf]
flavour: Your patients have stopped lying at last.
abilities:
  - id: autopsy
    target: { status: dead }
    effects: [{ type: ask, about: role }]
