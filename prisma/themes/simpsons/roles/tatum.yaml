id: tatum
name: Drederick Tatum
team: springfield
dealt: drawn
purpose: You make the Mafia pay for attacking you, so try to look worth attacking.
flavour: You abhor violence outside the ring, and are extremely good at it.
passives:
  - { type: retaliates, called: Counterpunch }
