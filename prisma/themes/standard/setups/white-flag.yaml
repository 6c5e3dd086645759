id: white-flag
name: White Flag
description: The town wins as soon as only one of the Mafia is left.
seats: 13
cast: [3 goon]
wins:
  - { team: town, if: { count: { of: { teams: [mafia] }, atMost: 1 } } }
ev: 47.82%
