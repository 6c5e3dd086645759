id: drunkard
name: Drunkard
team: town
flavour: You have it all worked out. Sadly, the clerk cannot read your ballot.
passives:
  - { type: vote-chance, chance: 0 }
