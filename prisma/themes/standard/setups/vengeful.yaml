id: vengeful
name: Vengeful
description: There are no nights. The town wins if it votes out the Godfather. A townsperson who is voted out on day 1 shoots a player, but shooting the Godfather does not itself win.
seats: 5
cast: [godfather, goon]
settings: { nights: false }
wins:
  - { team: town, if: { count: { of: { roles: [godfather], is: eliminated }, atLeast: 1 } } }
roles:
  - id: vanilla
    abilities:
      - id: avenge
        when: { phase: day, until: 1 }
        timing: eliminated
        effects: [{ type: attack }]
