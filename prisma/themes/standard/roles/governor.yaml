id: governor
name: Governor
team: town
alsoTeams: [mafia, werewolf]
purpose: You can pardon a player whom the town is about to vote out.
flavour: One signature from you sends the whole crowd home.
abilities:
  - id: pardon
    kind: other
    when: { phase: day }
    uses: 1
    noVisit: true
    optional: true
    effects: [{ type: mark, status: pardoned, lasts: 1 }]
