id: barney
name: Barney Gumble
team: springfield
dealt: drawn
flavour: You definitely raised your hand. It may have been to order another.
passives:
  - { type: vote-chance, chance: 0.5 }
