id: dreamer
name: Dreamer
team: town
alsoTeams: [mafia, werewolf]
purpose: You dream of three players, of whom at least one is not in the town.
flavour: You wake each morning with three faces in your head and a bad feeling.
passives:
  - type: trigger
    id: dream
    on: dawn
    effects: [{ type: ask, about: suspects, on: self, who: { not: { teams: [town] } } }]
