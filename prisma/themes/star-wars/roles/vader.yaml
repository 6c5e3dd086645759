id: vader
name: Darth Vader
team: empire
dealt: drawn
flavour: You have been left for dead before. It only made you taller.
tags: [force-user, sith]
abilities:
  - id: force-search
    when: { parity: odd }
    undeflectable: true
    effects: [{ type: detect, tag: force-user }]
passives:
  - { type: blockades }
  - { type: extra-life, silences: true, secret: true }
