id: villager
name: Villager
aliases: [VT, Vanilla, Vanilla Townie, Townie, Citizen]
team: town
purpose: You find the Mafia by reading what people say, and vote them out.
flavour: No badge, no gun, no secrets. All you can do is listen well and vote better.
