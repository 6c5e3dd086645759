id: doublevoter
name: Doublevoter
aliases: [DV]
team: town
alsoTeams: [mafia, werewolf]
purpose: You swing close votes, because yours counts twice.
flavour: You are on the electoral roll twice, and have never mentioned it.
passives: [{ type: vote-weight, weight: 2 }]
