id: nien-nunb
name: Nien Nunb
team: rebels
dealt: drawn
flavour: Your analysis is brilliant. If only the council had brought an interpreter.
passives:
  - type: vote-chance
    secret: true
    chance: 0.67
    unless: [{ places: [sullust] }, { with: [c-3po] }]
