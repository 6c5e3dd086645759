id: psychic
name: Psychic
team: town
alsoTeams: [mafia]
purpose: You find out which players have something to do at night.
flavour: Sleeping minds hum. The ones with plans keep you awake.
abilities:
  - id: sense
    effects: [{ type: sense }]
