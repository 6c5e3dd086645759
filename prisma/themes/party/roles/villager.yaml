id: villager
name: Villager
aliases: [VT, Vanilla, Vanilla Townie, Townie, Citizen]
team: town
flavour: You have a voice, a vote and a bad feeling about the neighbours.
