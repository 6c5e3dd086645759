id: seer
name: Seer
team: town
alsoTeams: [mafia, werewolf]
flavour: In your dreams, some of the neighbors have far too many teeth.
abilities:
  - id: check
    effects: [{ type: ask, about: whether, who: { teams: [werewolf] } }]
