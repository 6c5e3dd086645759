id: yoda
name: Yoda
aliases: [Master Yoda]
team: rebels
dealt: drawn
purpose: You search for those who use the Force, and go on helping the Rebels as a ghost if you die.
flavour: For nine centuries you have been underestimated, mostly by tall people.
tags: [force-user, jedi]
abilities:
  - id: force-search
    when: { parity: even }
    undeflectable: true
    effects: [{ type: detect, tag: force-user }]
  - id: seance
    called: Commune
    secret: true
    requires: { user: { is: ghost } }
    target: { status: dead }
    effects: [{ type: identify }]
passives:
  - { type: ghost, called: Force Ghost, chance: 0.5, secret: true }
