id: villager
name: Villager
team: town
flavour: No badge, no gun, no secrets. All you can do is listen well and vote better.
