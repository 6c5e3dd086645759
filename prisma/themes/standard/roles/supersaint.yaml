id: supersaint
name: Supersaint
team: town
alsoTeams: [mafia, werewolf]
purpose: If you are voted out, the last player to vote for you dies too.
flavour: Heaven will take a close interest in whoever casts the last stone.
passives:
  - { type: trigger, on: eliminated, effects: [{ type: die }] }
