id: nien-nunb
name: Nien Nunb
team: rebels
dealt: drawn
purpose: You help the Rebels with your vote, which is sure to count only on Sullust or beside C-3PO.
flavour: Somebody has to fly the ship while the famous one is talking.
passives:
  - type: vote-chance
    called: Sullustan
    secret: true
    chance: 0.67
    unless: [{ places: [sullust] }, { with: [c-3po] }]
