id: ascetic
name: Ascetic
team: town
alsoTeams: [mafia, werewolf]
flavour: You want nothing from anyone, and you do not answer the door.
passives: [{ type: immune, wholeOrder: true }]
