id: tracker
name: Tracker
team: town
alsoTeams: [mafia, werewolf]
purpose: You follow a player, to see whom they visit.
flavour: Everyone leaves footprints, and you have all night.
dealt: drawn
abilities:
  - id: track
    effects: [{ type: ask, about: visits }]
