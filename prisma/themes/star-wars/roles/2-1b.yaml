id: 2-1b
name: 2-1B
aliases: [Too-Onebee, Medical Droid]
team: rebels
dealt: drawn
purpose: You guess who will be attacked each night, and save them.
flavour: You can mend nearly anything, provided the planet is still under it.
abilities:
  - id: protect
    called: Bacta Tank
    copyable: true
    effects: [{ type: protect }]
passives:
  - type: extra-life
    called: Droid
    silences: true
    whenSpent: You have been rebuilt from the pieces.
