id: miller
name: Miller
team: town
alsoTeams: [mafia, werewolf]
flavour: Honest work has left you looking as if you had been up to something.
passives: [{ type: reads-as, reads: guilty }]
