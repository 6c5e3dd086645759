id: desperado
name: Desperado
team: town
alsoTeams: [mafia, werewolf]
purpose: "You stake your life on a shot: if your target is in the town, you die instead."
flavour: You will stake your life on a hunch.
abilities:
  - id: shoot
    optional: true
    effects:
      - { type: attack, if: { aimedAt: { not: { teams: [town] } } } }
      - { type: die, on: self, if: { aimedAt: { teams: [town] } } }
