id: roleblocker
name: Roleblocker
aliases: [RB, Blocker, Escort]
team: town
alsoTeams: [mafia, werewolf]
flavour: You drop by for five minutes and stay until sunrise.
dealt: drawn
abilities:
  - id: block
    effects: [{ type: block }]
