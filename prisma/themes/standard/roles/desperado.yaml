id: desperado
name: Desperado
team: town
alsoTeams: [mafia, werewolf]
flavour: You will stake your life on a hunch.
abilities:
  - id: shoot
    optional: true
    effects:
      - { type: attack, if: { aimedAt: { not: { teams: [town] } } } }
      - { type: die, on: self, if: { aimedAt: { teams: [town] } } }
