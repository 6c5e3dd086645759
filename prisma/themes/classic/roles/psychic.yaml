id: psychic
name: Psychic
team: town
alsoTeams: [mafia]
flavour: Sleeping minds hum. The ones with plans keep you awake.
abilities:
  - id: sense
    effects: [{ type: sense }]
