id: medium
name: Medium
aliases: [Coroner]
team: town
flavour: People are so much more honest once they have nothing left to lose.
abilities:
  - id: investigate
    target: { status: dead }
    effects: [{ type: investigate, trueTeam: true }]
