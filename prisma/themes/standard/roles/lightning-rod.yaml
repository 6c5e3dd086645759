id: lightning-rod
name: Lightning Rod
aliases: [LR]
team: town
alsoTeams: [mafia, werewolf]
purpose: You draw the night's orders onto yourself.
flavour: Somehow, everything always happens to you.
abilities:
  - id: attract
    target: { kind: none }
    optional: true
    effects: [{ type: attract }]
