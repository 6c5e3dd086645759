id: palpatine
name: Emperor Palpatine
team: empire
dealt: drawn
flavour: You have always done your best work in a room full of people voting.
tags: [force-user, sith]
abilities:
  - id: force-search
    when: { parity: odd }
    undeflectable: true
    effects: [{ type: detect, tag: force-user }]
  - id: block
    secret: true
    effects: [{ type: block }]
passives:
  - { type: blockades }
