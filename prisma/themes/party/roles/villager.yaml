id: villager
name: Villager
team: town
flavour: You have a voice, a vote and a bad feeling about the neighbours.
