id: hider
name: Hider
team: town
alsoTeams: [mafia, werewolf]
flavour: Nobody will look for you under someone else's bed.
abilities:
  - id: hide
    effects:
      - { type: protect, on: self }
      - { type: mark, status: sheltering, lasts: 1 }
