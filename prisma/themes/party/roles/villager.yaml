id: villager
name: Villager
aliases: [VT, Vanilla, Vanilla Townie, Townie, Citizen]
team: town
purpose: You find the Mafia by reading what people say, and vote them out.
flavour: You have a voice, a vote and a bad feeling about the neighbours.
