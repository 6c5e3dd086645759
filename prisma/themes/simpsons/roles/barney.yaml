id: barney
name: Barney Gumble
team: springfield
dealt: drawn
purpose: You help the town by talking, since your vote counts only half the time.
flavour: You definitely raised your hand. It may have been to order another.
passives:
  - { type: vote-chance, called: One Too Many, chance: 0.5 }
