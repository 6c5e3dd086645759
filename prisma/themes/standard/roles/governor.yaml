id: governor
name: Governor
team: town
alsoTeams: [mafia, werewolf]
flavour: One signature from you sends the whole crowd home.
abilities:
  - id: pardon
    kind: other
    when: { phase: day }
    uses: 1
    noVisit: true
    optional: true
    effects: [{ type: mark, status: pardoned, lasts: 1 }]
