id: elite-bodyguard
name: Elite Bodyguard
team: town
alsoTeams: [mafia, werewolf]
flavour: You stand in the way, and you do not go down alone.
abilities:
  - id: guard
    effects: [{ type: guard, charges: 1, strikesBack: true }]
