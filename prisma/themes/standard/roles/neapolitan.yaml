id: neapolitan
name: Neapolitan
aliases: [Neap]
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out whether a player is a plain member of the town.
flavour: You know an honest, ordinary citizen when you meet one.
dealt: drawn
abilities:
  - id: check
    effects: [{ type: ask, about: whether, who: { is: plain, teams: [town] } }]
