id: rieekan
name: General Rieekan
team: rebels
dealt: drawn
purpose: As long as you live, no blockade can keep a Rebel in.
flavour: You plan the way out before you unpack.
passives:
  - { type: evacuates, called: Evacuation, from: anywhere }
