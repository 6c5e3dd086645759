id: bomb
name: Bomb
team: town
alsoTeams: [mafia]
purpose: You take whoever kills you at night down with you.
flavour: You have made arrangements, and they tick.
passives:
  - { type: retaliates, when: killed, against: all }
