id: jester
name: Jester
aliases: [Fool]
team: solo
purpose: You want to be voted out, without looking as if you do.
flavour: All you have ever wanted is everyone's undivided attention.
passives:
  - { type: trigger, on: eliminated, effects: [{ type: win, on: self }] }
