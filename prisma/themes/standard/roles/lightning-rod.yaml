id: lightning-rod
name: Lightning Rod
aliases: [LR]
team: town
alsoTeams: [mafia, werewolf]
flavour: Somehow, everything always happens to you.
abilities:
  - id: attract
    target: { kind: none }
    optional: true
    effects: [{ type: attract }]
