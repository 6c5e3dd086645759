id: f11
name: F11
description: One of four casts is dealt. The Mafia have a Roleblocker when the town has both a Cop and a Doctor, or neither.
seats: 9
cast: [goon]
draws:
  - oneOf:
      - cast: [roleblocker@mafia, cop, doctor]
      - cast: [roleblocker@mafia]
      - cast: [goon, cop]
      - cast: [goon, doctor]
