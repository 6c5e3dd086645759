id: black-flag
name: Black Flag
description: There are no nights. The town wins when one of the Mafia is left, and the Mafia win only when three townspeople are left.
seats: 10
cast: [3 goon]
settings: { nights: false }
wins:
  - { team: town, if: { count: { of: { teams: [mafia] }, atMost: 1 } } }
  - { team: mafia, only: true, if: { count: { of: { teams: [town] }, atMost: 3 } } }
ev: 1/2
