id: jester
name: Jester
aliases: [Fool]
team: solo
flavour: All you have ever wanted is everyone's undivided attention.
passives:
  - { type: trigger, on: eliminated, effects: [{ type: win, on: self }] }
