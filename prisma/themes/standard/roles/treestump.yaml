id: treestump
name: Treestump
aliases: [Stump]
team: town
alsoTeams: [mafia, werewolf]
purpose: You can go on talking after you die.
flavour: They can cut you down, but they cannot shut you up.
passives: [{ type: posts-when-dead }]
