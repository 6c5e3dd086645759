id: c9
name: C9
description: The Cop and the Doctor are each in the game half the time.
seats: 7
cast: [2 goon]
draws:
  - { chance: 1/2, cast: [cop] }
  - { chance: 1/2, cast: [doctor] }
