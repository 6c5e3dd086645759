id: neighbor
name: Neighbor
aliases: [Neighbour]
team: town
alsoTeams: [mafia, werewolf]
flavour: You chat over the fence every evening. How well do you really know them?
argument: group
