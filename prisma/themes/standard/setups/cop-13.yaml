id: cop-13
name: Cop 13
aliases: [Cop 13er]
description: The Cop starts out knowing one townsperson, who is picked by lot.
seats: 13
cast: [3 goon, cop]
roles:
  - id: cop
    passives:
      - type: trigger
        on: role-taken
        effects: [{ type: ask, about: team, tells: card, on: anyone, among: { teams: [town] } }]
