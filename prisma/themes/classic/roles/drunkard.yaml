id: drunkard
name: Drunkard
team: town
purpose: You help the town by talking, since your vote never counts.
flavour: You have it all worked out. Sadly, the clerk cannot read your ballot.
passives:
  - { type: vote-chance, chance: 0 }
