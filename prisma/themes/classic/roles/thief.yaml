id: thief
name: Thief
aliases: [Roleblocker, RB]
team: town
alsoTeams: [mafia]
purpose: You keep one player from acting each night.
flavour: It is hard to go out at night with no keys, no torch and no shoes.
abilities:
  - id: block
    target: { repeat: not-twice }
    effects: [{ type: block }]
