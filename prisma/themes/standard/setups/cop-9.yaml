id: cop-9
name: Cop 9
aliases: [Cop 9er]
description: The Cop starts out knowing one townsperson, who is picked by lot.
seats: 9
cast: [2 goon, cop]
roles:
  - id: cop
    passives:
      - type: trigger
        on: role-taken
        effects: [{ type: ask, about: team, tells: card, on: anyone, among: { teams: [town] } }]
