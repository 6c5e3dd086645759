id: enabler
name: Enabler
team: town
alsoTeams: [mafia, werewolf]
purpose: Another role works only while you live, so stay alive.
flavour: Somebody else gets the credit, but they would be lost without you.
argument: role
passives: [{ type: enables }]
