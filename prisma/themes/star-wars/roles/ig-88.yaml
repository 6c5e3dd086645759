id: ig-88
name: IG-88
team: gangsters
dealt: drawn
flavour: You can stand in a corner all night, and be mistaken for a hat stand.
abilities:
  - id: watch
    copyable: true
    effects: [{ type: watch, learns: abilities }]
passives:
  - { type: extra-life, silences: true }
