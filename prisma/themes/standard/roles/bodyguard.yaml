id: bodyguard
name: Bodyguard
aliases: [BG]
team: town
alsoTeams: [mafia, werewolf]
purpose: You keep a more valuable player alive by dying in their place.
flavour: "The job is simple: you stand in the way."
dealt: drawn
abilities:
  - id: guard
    effects: [{ type: guard, charges: 1 }]
