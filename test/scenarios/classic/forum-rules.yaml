name: A majority ends no day before majorityFromDay
theme: classic
rules: { lynch: hammer, majorityFromDay: 2 }
cast: { m: mafia, a: villager, b: villager, c: villager, d: villager }
steps:
  - vote: { by: m, target: a }
  - vote: { by: b, target: a }
  - vote: { by: c, target: a }
  - expect: { phase: day 1, announced: [cannot end a day early before Day 2] }
  - next: 2
  - vote: { by: m, target: b }
  - vote: { by: c, target: b }
  - vote: { by: d, target: b }
  - expect: { phase: night 2, dead: [a, b] }
---
name: Where only a majority lynches, one that had to wait counts at the deadline, and fewer votes do not
theme: classic
rules: { lynch: majority, majorityFromDay: 3 }
cast: { m: mafia, a: villager, b: villager, c: villager, d: villager }
steps:
  - vote: { by: m, target: a }
  - vote: { by: b, target: a }
  - vote: { by: c, target: a }
  - next: 1
  - expect: { dead: [a], notAnnounced: [ended the day early] }
  - next: 1
  - vote: { by: m, target: b }
  - vote: { by: c, target: b }
  - next: 1
  - expect: { phase: night 2, dead: [a] }
---
name: A majority that stands at its hour ends the day, and the next day waits again
theme: classic
rules: { lynch: hammer, majorityAfterHours: 2 }
cast: { m: mafia, a: villager, b: villager, c: villager, d: villager }
steps:
  - vote: { by: m, target: a }
  - vote: { by: b, target: a }
  - vote: { by: c, target: a }
  - expect: { phase: day 1 }
  - next: 1
  - expect: { phase: night 1, dead: [a], announced: [ended the day early] }
  - next: 1
  - vote: { by: m, target: b }
  - vote: { by: c, target: b }
  - vote: { by: d, target: b }
  - unvote: { by: d }
  - next: 1
  - expect: { phase: night 2, dead: [a, b], notAnnounced: [ended the day early] }
---
name: A removal makes no majority end a day that still waits
theme: classic
rules: { lynch: hammer, majorityFromDay: 2 }
cast: { m: mafia, a: villager, b: villager, c: villager }
steps:
  - vote: { by: m, target: a }
  - vote: { by: b, target: a }
  - remove: { player: c }
  - expect: { phase: day 1 }
---
name: Votes lock on the day that one mistake would lose, and a voided vote can be cast again
theme: classic
rules: { lockedVotes: true, win: parity, idleSelfVote: false }
cast: { m: mafia, n: mafia, a: villager, b: villager, c: villager, d: villager, e: villager }
steps:
  - expect: { notAnnounced: [Votes are locked] }
  - vote: { by: a, target: b }
  - unvote: { by: a }
  - next: 1
  - act: { by: m, ability: kill, target: e }
  - next: 1
  - expect: { phase: day 2, announced: [Votes are locked] }
  - vote: { by: a, target: b }
  - vote: { by: a, target: b }
  - { vote: { by: a, target: m }, refused: locked }
  - { unvote: { by: a }, refused: locked }
  - remove: { player: b }
  - vote: { by: a, target: m }
  - next: 2
  - expect: { phase: day 3, dead: [m, b, e], announced: [Votes are locked] }
---
name: The lock is gone when the town has a mistake to spare again
theme: classic
rules: { lockedVotes: true, idleSelfVote: false }
cast: { m: mafia, n: mafia, a: villager, b: villager, c: villager, d: villager }
steps:
  - expect: { announced: [Votes are locked] }
  - vote: { by: a, target: m }
  - next: 2
  - vote: { by: a, target: b }
  - vote: { by: a, target: n }
  - expect: { phase: day 2, notAnnounced: [Votes are locked] }
---
name: Nobody votes for themselves under noSelfVote
theme: classic
rules: { noSelfVote: true }
cast: { m: mafia, a: villager, b: villager }
steps:
  - { vote: { by: a, target: a }, refused: for yourself }
  - vote: { by: a, target: m }
---
name: A compulsory kill that nobody orders falls outside the team
theme: classic
start: night 1
rules: { compulsoryKill: true }
cast: { m: mafia, n: mafia, o: mafia, a: villager }
steps:
  - next: 1
  - expect: { dead: [a], winners: [m, n, o] }
---
name: A compulsory kill that lacks one pick goes to the player named
theme: classic
start: night 1
rules: { compulsoryKill: true, teamKill: unanimous }
cast: { m: mafia, n: mafia, a: villager, b: villager, c: villager, d: villager }
steps:
  - act: { by: m, ability: kill, target: c }
  - next: 1
  - expect: { dead: [c] }
---
name: A compulsory kill can still be stopped
theme: classic
start: night 1
rules: { compulsoryKill: true, teamKill: unanimous }
cast: { m: mafia, n: mafia, doc: doctor, b: villager, c: villager, d: villager }
steps:
  - act: { by: m, ability: kill, target: c }
  - act: { by: doc, ability: protect, target: c }
  - next: 1
  - expect: { dead: [] }
