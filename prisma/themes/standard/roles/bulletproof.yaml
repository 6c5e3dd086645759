id: bulletproof
name: Bulletproof
aliases: [BP]
team: town
alsoTeams: [mafia, werewolf]
purpose: You can draw the killers' fire, because you survive it.
flavour: It is hot and it itches, but you never take it off.
passives: [{ type: stops-kills }]
