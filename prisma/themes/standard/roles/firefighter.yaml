id: firefighter
name: Firefighter
aliases: [Fireman]
team: town
alsoTeams: [mafia, werewolf]
purpose: You wash the fuel off players before it can be lit.
flavour: You would much rather hose down a house before the fire than after.
abilities:
  - id: hose
    kind: protective
    effects: [{ type: unmark, status: doused }]
