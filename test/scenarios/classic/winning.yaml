name: Under wipeout the Mafia play on at parity
theme: classic
start: night 1
cast: { m1: mafia, m2: mafia, a: villager, b: villager }
steps:
  - act: { by: m1, ability: kill, target: a }
  - next: 2
  - expect: { winners: null }
  - act: { by: m1, ability: kill, target: b }
  - next: 1
  - expect: { winners: [m1, m2], announced: [victory for Mafia, "a: Villager (Town), died"] }
---
name: Parity waits for the Wildcard, and does not count the Traitor
theme: classic
rules: { win: parity }
cast: { m1: mafia, m2: mafia, tr: traitor, w: wildcard, a: villager, b: villager, c: villager }
steps:
  - remove: { player: c }
  - expect: { winners: null }
  - remove: { player: m2 }
  - remove: { player: w }
  - expect: { winners: null }
  - remove: { player: b }
  - expect: { winners: [m1, m2, tr] }
---
name: The town need not find the Traitor
theme: classic
cast: { m: mafia, tr: traitor, a: villager, b: villager }
steps:
  - vote: { by: a, target: m }
  - next: 1
  - expect: { winners: [a, b] }
---
name: Two Wildcards are not a team
theme: classic
start: night 1
cast: { w1: wildcard, w2: wildcard, a: villager }
steps:
  - act: { by: w1, ability: kill, target: a }
  - next: 2
  - expect: { winners: null }
  - act: { by: w1, ability: kill, target: w2 }
  - next: 1
  - expect: { winners: [w1] }
---
name: Only the Traitor left is a draw
theme: classic
start: night 1
cast: { m: mafia, tr: traitor, w: wildcard }
steps:
  - act: { by: m, ability: kill, target: w }
  - act: { by: w, ability: kill, target: m }
  - next: 1
  - expect: { phase: over, winners: [], announced: [a draw] }
---
name: A stalemate is a draw, and a removal starts the count again
theme: classic
rules: { stalemateCycles: 1 }
cast: { m: mafia, a: villager, b: villager, c: villager }
steps:
  - next: 1
  - remove: { player: c }
  - next: 2
  - expect: { winners: null }
  - next: 1
  - expect: { winners: [] }
---
name: With stalemateCycles at 0 a quiet game goes on
theme: classic
rules: { stalemateCycles: 0 }
cast: { m: mafia, a: villager, b: villager }
steps:
  - next: 40
  - expect: { phase: day 21 }
