id: tailor
name: Tailor
team: mafia
alsoTeams: [town, werewolf]
flavour: You dress people for their funerals, as whoever you please.
abilities:
  - id: tailor
    namesRole: {}
    effects: [{ type: mark, status: tailored, lasts: 2 }]
