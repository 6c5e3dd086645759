id: vader
name: Darth Vader
aliases: [Anakin, Anakin Skywalker, Lord Vader]
team: empire
dealt: drawn
purpose: You hunt the Jedi for the Empire, and can take a risk, since you survive the first attack on you.
flavour: You find that meetings are shorter when you attend them.
tags: [force-user, sith]
abilities:
  - id: force-search
    when: { parity: odd }
    undeflectable: true
    effects: [{ type: detect, tag: force-user }]
passives:
  - { type: blockades, called: Imperial Fleet }
  - type: extra-life
    called: More Machine Than Man
    silences: true
    secret: true
    whenSpent: The surgical droids have rebuilt you.
