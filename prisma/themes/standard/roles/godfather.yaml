id: godfather
name: Godfather
aliases: [GF, Don]
team: mafia
alsoTeams: [town, werewolf]
purpose: You can invite an investigation, since it will clear you.
flavour: You give generously to the police ball.
dealt: drawn
needs: [[cop, insane-cop, day-cop, parity-cop, jack-of-all-trades]]
passives: [{ type: reads-as, reads: innocent }]
