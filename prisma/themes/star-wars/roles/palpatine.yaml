id: palpatine
name: Emperor Palpatine
aliases: [The Emperor, Sidious, Darth Sidious, Palps]
team: empire
dealt: drawn
purpose: You lead the Empire against everyone else, hunting the Jedi and stopping one player's order each night.
flavour: You have always done your best work in a room full of people voting.
tags: [force-user, sith]
abilities:
  - id: force-search
    when: { parity: odd }
    undeflectable: true
    effects: [{ type: detect, tag: force-user }]
  - id: block
    called: Battle Meditation
    secret: true
    effects: [{ type: block }]
passives:
  - { type: blockades, called: Imperial Fleet }
