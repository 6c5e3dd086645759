name: A random tie lynches one of the tied
theme: classic
rules: { tie: random, idleSelfVote: false }
cast: { m: mafia, a: villager, b: villager, c: villager }
steps:
  - vote: { by: a, target: b }
  - vote: { by: b, target: a }
  - next: 1
  - expect: { announced: [They were Town], notAnnounced: [Nobody was lynched] }
---
name: Mayors on different sides of a tie settle nothing
theme: classic
rules: { idleSelfVote: false }
cast: { m: mafia, m1: mayor, m2: mayor, a: villager }
steps:
  - vote: { by: m1, target: m }
  - vote: { by: m2, target: a }
  - next: 1
  - expect: { dead: [] }
---
name: A Mayor who voted for neither, or not at all, settles nothing
theme: classic
cast: { m: mafia, may: mayor, a: villager, b: villager, c: villager }
steps:
  - vote: { by: m, target: a }
  - vote: { by: b, target: a }
  - vote: { by: a, target: b }
  - vote: { by: c, target: b }
  - vote: { by: may, target: c }
  - next: 2
  - next: 1
  - expect: { phase: night 2, dead: [] }
---
name: The Lawyer's client leaves the running before the Mayor settles the tie
theme: classic
start: night 1
rules: { idleSelfVote: false }
cast: { m: mafia, law: lawyer, may: mayor, a: villager, b: villager }
steps:
  - act: { by: law, ability: defend, target: law }
  - next: 1
  - vote: { by: m, target: law }
  - vote: { by: a, target: law }
  - vote: { by: may, target: a }
  - vote: { by: law, target: b }
  - next: 1
  - expect: { dead: [a] }
  - act: { by: law, ability: defend, target: law }
    refused: twice in a row
---
name: A defence outlives the Lawyer, lasts one day, and puts no unvoted player at risk
theme: classic
start: night 1
rules: { idleSelfVote: false, tie: random }
cast: { m: mafia, law: lawyer, a: villager, b: villager, c: villager }
steps:
  - act: { by: law, ability: defend, target: a }
  - act: { by: m, ability: kill, target: law }
  - next: 1
  - vote: { by: m, target: a }
  - next: 2
  - expect: { dead: [law] }
  - vote: { by: m, target: a }
  - next: 1
  - expect: { dead: [law, a] }
