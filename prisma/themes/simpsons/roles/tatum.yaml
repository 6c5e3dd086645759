id: tatum
name: Drederick Tatum
team: springfield
dealt: drawn
flavour: You abhor violence outside the ring, and are extremely good at it.
passives:
  - { type: retaliates }
