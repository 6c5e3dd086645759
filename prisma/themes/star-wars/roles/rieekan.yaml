id: rieekan
name: General Rieekan
team: rebels
dealt: drawn
flavour: You plan the way out before you unpack.
passives:
  - { type: evacuates, from: anywhere }
