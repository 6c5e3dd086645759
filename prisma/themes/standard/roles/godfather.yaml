id: godfather
name: Godfather
aliases: [GF, Don]
team: mafia
alsoTeams: [town, werewolf]
flavour: You give generously to the police ball.
dealt: drawn
passives: [{ type: reads-as, reads: innocent }]
