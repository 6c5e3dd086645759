id: miller
name: Miller
team: town
alsoTeams: [mafia, werewolf]
flavour: You have done nothing wrong. You just have that sort of face.
passives: [{ type: reads-as, reads: guilty }]
