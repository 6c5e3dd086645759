id: arsonist
name: Arsonist
aliases: [Arso]
team: solo
purpose: You douse players night by night, and then kill them all at once.
flavour: You have been very busy, and so far nobody has noticed the smell.
abilities:
  - id: douse
    kind: killing
    effects: [{ type: mark, status: doused }]
  - id: ignite
    target: { kind: none }
    optional: true
    effects: [{ type: die, on: everyone, among: { markedByUser: doused } }]
passives: [{ type: hostile }]
