id: villager
name: Villager
aliases: [VT, Vanilla, Vanilla Townie, Townie, Citizen]
team: town
flavour: No badge, no gun, no secrets. All you can do is listen well and vote better.
