id: traitor
name: Traitor
team: mafia
alsoTeams: [town, werewolf]
purpose: You know who your team are, and help them from outside their chat.
flavour: You know whom you work for. They have never heard of you.
passives: [{ type: knows-team }, { type: estranged }, { type: uncounted }]
