id: strongman
name: Strongman
team: mafia
alsoTeams: [town, werewolf]
flavour: You have never needed a key.
dealt: drawn
passives: [{ type: strong }]
