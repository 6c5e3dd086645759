id: reporter
name: Reporter
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out whether a player went out at night.
flavour: You call at midnight for a comment, and note who is not at home.
abilities:
  - id: report
    effects: [{ type: ask, about: visits, form: any }]
