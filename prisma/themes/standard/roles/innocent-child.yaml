id: innocent-child
name: Innocent Child
aliases: [IC]
team: town
alsoTeams: [mafia, werewolf]
purpose: Everyone knows your side from the start, so you can lead without being doubted.
flavour: Nobody could think ill of you, which is not the same as being safe.
dealt: drawn
passives:
  - { type: trigger, on: start, effects: [{ type: ask, about: team, on: self, tells: everyone }] }
