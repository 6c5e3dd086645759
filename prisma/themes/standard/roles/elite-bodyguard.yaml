id: elite-bodyguard
name: Elite Bodyguard
team: town
alsoTeams: [mafia, werewolf]
purpose: You die in another player's place, and strike back at the attacker.
flavour: You stand in the way, and you do not go down alone.
abilities:
  - id: guard
    effects: [{ type: guard, charges: 1, strikesBack: true }]
