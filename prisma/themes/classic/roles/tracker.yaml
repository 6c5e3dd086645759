id: tracker
name: Tracker
team: town
alsoTeams: [mafia]
purpose: You find out whether a player had a visitor in the night.
flavour: A bent stalk, a wet step. You can always tell when a house has had company.
abilities:
  - id: watch
    effects: [{ type: watch }]
