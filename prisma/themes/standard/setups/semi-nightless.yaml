id: semi-nightless
name: Semi-Nightless
description: The Mafia cannot kill on nights 1 and 2.
seats: 11
cast: [2 goon]
teams:
  - id: mafia
    abilities:
      - { id: kill, when: { from: 3 }, effects: [{ type: attack }] }
