id: innocent-child
name: Innocent Child
aliases: [IC]
team: town
alsoTeams: [mafia, werewolf]
flavour: Nobody could think ill of you, which is not the same as being safe.
dealt: drawn
passives:
  - { type: trigger, on: start, effects: [{ type: ask, about: team, on: self, tells: everyone }] }
