id: enabler
name: Enabler
team: town
alsoTeams: [mafia, werewolf]
flavour: Somebody else gets the credit, but they would be lost without you.
argument: role
passives: [{ type: enables }]
