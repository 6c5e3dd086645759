id: detective
name: Detective
team: town
alsoTeams: [mafia, werewolf]
flavour: People wash their hands afterwards, but never well enough.
abilities:
  - id: check
    effects: [{ type: ask, about: whether, who: { is: killer } }]
