id: 2-1b
name: 2-1B
team: rebels
dealt: drawn
flavour: You can mend nearly anything, provided the planet is still under it.
abilities:
  - id: protect
    copyable: true
    effects: [{ type: protect }]
passives:
  - { type: extra-life, silences: true }
