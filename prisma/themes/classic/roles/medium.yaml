id: medium
name: Medium
aliases: [Coroner]
team: town
purpose: You learn which side the dead were really on.
flavour: People are so much more honest once they have nothing left to lose.
abilities:
  - id: investigate
    target: { status: dead }
    effects: [{ type: investigate, trueTeam: true }]
