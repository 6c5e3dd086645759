id: medium
name: Medium
team: town
flavour: People are so much more honest once they have nothing left to lose.
abilities:
  - id: investigate
    target: { status: dead }
    effects: [{ type: investigate, trueTeam: true }]
