id: ig-88
name: IG-88
team: gangsters
dealt: drawn
purpose: You find out for the Gangsters what is being done to a player at night.
flavour: You can stand in a corner all night, and be mistaken for a hat stand.
abilities:
  - id: watch
    called: Stakeout
    copyable: true
    effects: [{ type: watch, learns: abilities }]
passives:
  - type: extra-life
    called: Droid
    silences: true
    whenSpent: You have been rebuilt from the pieces.
