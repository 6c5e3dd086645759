id: goon-cop
name: Goon Cop
team: town
alsoTeams: [mafia, werewolf]
purpose: You look for the members of the Mafia who have no power.
flavour: The bosses are beyond you, but you know the hired help by their shoes.
abilities:
  - id: check
    effects: [{ type: ask, about: whether, who: { is: plain, teams: [mafia] } }]
