id: framer
name: Framer
team: mafia
alsoTeams: [town, werewolf]
flavour: Evidence has to come from somewhere.
dealt: drawn
abilities:
  - id: frame
    effects: [{ type: frame, reads: guilty }]
