id: vanilla-cop
name: Vanilla Cop
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out whether a player has a power.
flavour: You can tell at a glance who has nothing up their sleeve.
abilities:
  - id: check
    effects: [{ type: ask, about: whether, who: { is: plain } }]
