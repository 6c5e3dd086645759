id: detective
name: Detective
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out whether a player has tried to kill.
flavour: People wash their hands afterwards, but never well enough.
abilities:
  - id: check
    effects: [{ type: ask, about: whether, who: { is: killer } }]
