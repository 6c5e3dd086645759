id: newd3
name: NewD3
description: One of nine casts is dealt. The stronger the Mafia's second role is, the more the town gets.
seats: 9
cast: [goon]
draws:
  - oneOf:
      - cast: [roleblocker@mafia, cop, doctor]
      - cast: [roleblocker@mafia, jailkeeper, tracker]
      - cast: [roleblocker@mafia, 2 mason]
      - cast: [role-cop@mafia, tracker, friendly-neighbor]
      - cast: [role-cop@mafia, jailkeeper, friendly-neighbor]
      - cast: [role-cop@mafia, tracker, doctor]
      - cast: [goon, cop]
      - cast: [goon, jailkeeper]
      - cast: [goon, 2 mason]
