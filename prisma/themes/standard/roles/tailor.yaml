id: tailor
name: Tailor
team: mafia
alsoTeams: [town, werewolf]
purpose: You choose the role that a player's death will show.
flavour: You dress people for their funerals, as whoever you please.
abilities:
  - id: tailor
    namesRole: {}
    effects: [{ type: mark, status: tailored, lasts: 2 }]
