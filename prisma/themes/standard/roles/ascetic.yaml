id: ascetic
name: Ascetic
team: town
alsoTeams: [mafia, werewolf]
purpose: Nothing but a kill works on you at night.
flavour: You want nothing from anyone, and you do not answer the door.
passives: [{ type: immune, wholeOrder: true }]
