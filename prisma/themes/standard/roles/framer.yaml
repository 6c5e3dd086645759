id: framer
name: Framer
team: mafia
alsoTeams: [town, werewolf]
purpose: You make an innocent player look guilty to investigators.
flavour: Evidence has to come from somewhere.
dealt: drawn
needs: [[cop, insane-cop, day-cop, parity-cop, jack-of-all-trades]]
abilities:
  - id: frame
    effects: [{ type: frame, reads: guilty }]
