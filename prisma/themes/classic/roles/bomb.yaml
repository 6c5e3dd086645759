id: bomb
name: Bomb
team: town
alsoTeams: [mafia]
flavour: You have made arrangements, and they tick.
passives:
  - { type: retaliates, when: killed, against: all }
