id: red-flag
name: Red Flag
description: The town wins when it has voted out two of the Mafia.
seats: 13
cast: [4 goon]
wins:
  - { team: town, if: { count: { of: { teams: [mafia], is: eliminated }, atLeast: 2 } } }
