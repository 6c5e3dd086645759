id: supersaint
name: Supersaint
team: town
alsoTeams: [mafia, werewolf]
flavour: Heaven will take a close interest in whoever casts the last stone.
passives:
  - { type: trigger, on: eliminated, effects: [{ type: die }] }
