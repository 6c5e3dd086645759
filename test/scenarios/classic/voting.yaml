name: A vote can be changed, withdrawn, and cast on oneself
theme: classic
rules: { idleSelfVote: false, finalTally: weighted }
cast: { m: mafia, a: villager, b: villager, c: villager, d: villager }
steps:
  - vote: { by: a, target: m }
  - vote: { by: a, target: b }
  - vote: { by: b, target: b }
  - vote: { by: c, target: m }
  - unvote: { by: c }
  - unvote: { by: c }
    refused: no vote to withdraw
  - next: 1
  - expect: { dead: [b], counted: { b: 2 }, announced: ["b (2): a, b"] }
---
name: Nobody votes at night, from the grave or for the dead
theme: classic
start: night 1
cast: { m: mafia, a: villager, b: villager, c: villager }
steps:
  - vote: { by: a, target: m }
    refused: It is night
  - act: { by: m, ability: kill, target: a }
  - next: 1
  - vote: { by: a, target: m }
    refused: You are out of the game
  - vote: { by: b, target: a }
    refused: a is out of the game
---
name: Under plurality a majority does not end the day
theme: classic
cast: { m: mafia, a: villager, b: villager, c: villager }
steps:
  - vote: { by: m, target: a }
  - vote: { by: b, target: a }
  - vote: { by: c, target: a }
  - expect: { phase: day 1, dead: [] }
---
name: The idle each get a vote against them
theme: classic
rules: { finalTally: weighted }
cast: { m: mafia, a: drunkard, b: villager, c: villager }
steps:
  - vote: { by: m, target: a }
  - next: 1
  - expect: { dead: [a], counted: { a: 2, b: 1, c: 1 }, announced: ["for not voting: a, b and c"] }
---
name: The raw result shows heads, and no totals
theme: classic
rules: { idleSelfVote: false }
cast: { m: mafia, dr: drunkard, a: villager, b: villager }
steps:
  - vote: { by: dr, target: a }
  - next: 1
  - expect: { dead: [], announced: ["a (1): dr", Hidden effects, Nobody was lynched], notAnnounced: [Counted totals] }
---
name: A night-first game runs night 1, day 1, night 2
theme: classic
rules: { firstPhase: night }
cast: { m: mafia, a: villager, b: villager, c: villager }
steps:
  - expect: { phase: night 1 }
  - next: 1
  - expect: { phase: day 1 }
  - next: 1
  - expect: { phase: night 2 }
