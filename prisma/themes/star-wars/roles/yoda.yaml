id: yoda
name: Yoda
team: rebels
dealt: drawn
flavour: After nine centuries of teaching, you will not let a small thing like death end the lesson.
tags: [force-user, jedi]
abilities:
  - id: force-search
    when: { parity: even }
    undeflectable: true
    effects: [{ type: detect, tag: force-user }]
  - id: seance
    secret: true
    requires: { user: { is: ghost } }
    target: { status: dead }
    effects: [{ type: identify }]
passives:
  - { type: ghost, chance: 0.5, secret: true }
