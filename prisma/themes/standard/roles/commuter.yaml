id: commuter
name: Commuter
team: town
alsoTeams: [mafia, werewolf]
purpose: You leave town for the night, where nothing can reach you.
flavour: When things look bad, you catch the last train out.
abilities:
  - id: commute
    kind: protective
    target: { kind: none }
    rank: 1
    optional: true
    effects: [{ type: stop, on: self, absolute: true }]
