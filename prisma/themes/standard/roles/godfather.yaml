id: godfather
name: Godfather
aliases: [GF, Don]
team: mafia
alsoTeams: [town, werewolf]
flavour: You give generously to the police ball.
dealt: drawn
needs: [[cop, insane-cop, day-cop, parity-cop, jack-of-all-trades]]
passives: [{ type: reads-as, reads: innocent }]
