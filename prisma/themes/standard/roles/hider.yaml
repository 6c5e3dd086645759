id: hider
name: Hider
team: town
alsoTeams: [mafia, werewolf]
purpose: You hide behind another player, and are safe unless they die.
flavour: Nobody will look for you under someone else's bed.
abilities:
  - id: hide
    effects:
      - { type: protect, on: self }
      - { type: mark, status: sheltering, lasts: 1 }
