id: roleblocker
name: Roleblocker
aliases: [RB, Blocker, Escort]
team: town
alsoTeams: [mafia, werewolf]
purpose: You keep one player from acting at night.
flavour: You drop by for five minutes and stay until sunrise.
dealt: drawn
abilities:
  - id: block
    effects: [{ type: block }]
