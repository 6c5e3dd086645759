id: neighbor
name: Neighbor
aliases: [Neighbour]
team: town
alsoTeams: [mafia, werewolf]
purpose: You share a private chat with players whose side you do not know.
flavour: You chat over the fence every evening. How well do you really know them?
argument: group
