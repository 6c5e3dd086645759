name: Votes by and on a removed player are void, and those voters are told and excused
theme: classic
rules: { finalTally: weighted }
cast: { m: mafia, a: villager, b: villager, c: villager, d: villager }
steps:
  - vote: { by: a, target: b }
  - vote: { by: b, target: a }
  - vote: { by: m, target: c }
  - vote: { by: c, target: b }
  - remove: { player: b }
  - expect: { heard: { a: [vote is void], m: [] }, announced: [b has been removed] }
  - remove: { player: b }
    refused: already out
  - next: 1
  - expect: { dead: [b], counted: { c: 1, d: 1 } }
---
name: A removal that leaves a majority ends the day
theme: classic
rules: { lynch: hammer }
cast: { m: mafia, a: villager, b: villager, c: villager, d: villager, e: villager }
steps:
  - vote: { by: m, target: a }
  - vote: { by: b, target: a }
  - vote: { by: c, target: a }
  - remove: { player: e }
  - expect: { phase: night 1, dead: [a, e] }
---
name: Orders by and on a removed player are void, and a final one can be given again
theme: party
cast: { m: mafia, det: detective, doc: doctor, a: villager, b: villager, c: villager }
steps:
  - act: { by: det, ability: investigate, target: doc }
  - act: { by: doc, ability: protect, target: a }
  - act: { by: m, ability: kill, target: a }
  - remove: { player: doc }
  - expect: { heard: { det: [order is void] } }
  - act: { by: det, ability: investigate, target: m }
  - next: 1
  - expect: { dead: [doc, a] }
---
name: A removed carrier's job falls to a sender
theme: classic
start: night 1
cast: { m1: mafia, m2: mafia, m3: mafia, bomb: bomb, a: villager, b: villager }
steps:
  - act: { by: m1, ability: kill, target: bomb, carrier: m2 }
  - remove: { player: m2 }
  - next: 1
  - expect: { dead: [m2, bomb, m1] }
---
name: A removed player wins with their team, unless it was for misconduct
theme: classic
cast: { m: mafia, a: villager, b: villager, c: villager, d: villager }
steps:
  - remove: { player: a }
  - remove: { player: b, misconduct: true }
  - remove: { player: m }
  - expect: { winners: [a, c, d] }
  - vote: { by: c, target: d }
    refused: over
