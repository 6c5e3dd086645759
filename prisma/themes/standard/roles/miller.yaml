id: miller
name: Miller
team: town
alsoTeams: [mafia, werewolf]
purpose: You look guilty to investigators, and must talk your way past that.
flavour: Honest work has left you looking as if you had been up to something.
passives: [{ type: reads-as, reads: guilty }]
