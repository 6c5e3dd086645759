id: traitor
name: Traitor
team: mafia
alsoTeams: [town, werewolf]
flavour: You know whom you work for. They have never heard of you.
passives: [{ type: knows-team }, { type: estranged }, { type: uncounted }]
