id: matrix6
name: Matrix6
description: "One of six casts is dealt: a row or a column of a table of nine roles."
seats: 9
cast: [goon]
draws:
  - oneOf:
      - cast: [jailkeeper, vanilla, goon]
      - cast: [roleblocker@mafia, cop, doctor]
      - cast: [1-shot bulletproof, goon, tracker]
      - cast: [jailkeeper, roleblocker@mafia, 1-shot bulletproof]
      - cast: [vanilla, cop, goon]
      - cast: [goon, doctor, tracker]
