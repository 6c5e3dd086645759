name: A hammer gives no idle votes, and the weighted count decides
theme: classic
rules: { lynch: hammer }
cast: { m: mafia, d1: drunkard, d2: drunkard, a: villager, b: villager }
steps:
  - vote: { by: a, target: b }
  - vote: { by: b, target: b }
  - vote: { by: d1, target: a }
  - vote: { by: d2, target: a }
  - vote: { by: m, target: a }
  - expect: { phase: night 1, dead: [b], announced: [ended the day early] }
---
name: A hammer day without a majority goes to the plurality
theme: classic
rules: { lynch: hammer }
cast: { m: mafia, a: villager, b: villager, c: villager }
steps:
  - vote: { by: m, target: a }
  - vote: { by: b, target: a }
  - expect: { phase: day 1 }
  - next: 1
  - expect: { dead: [a] }
---
name: A majority day without a majority lynches nobody
theme: classic
rules: { lynch: majority }
cast: { m: mafia, a: villager, b: villager, c: villager }
steps:
  - vote: { by: m, target: a }
  - vote: { by: b, target: a }
  - next: 1
  - expect: { phase: night 1, dead: [] }
---
name: Under majority the heads decide, whatever the weights
theme: classic
rules: { lynch: majority }
cast: { m: mafia, d1: drunkard, d2: drunkard, a: villager, b: villager }
steps:
  - vote: { by: a, target: b }
  - vote: { by: b, target: b }
  - vote: { by: d1, target: a }
  - vote: { by: d2, target: a }
  - vote: { by: m, target: a }
  - expect: { dead: [a] }
---
name: A majority of weightless votes lynches nobody
theme: classic
rules: { lynch: majority }
cast: { m: mafia, d1: drunkard, d2: drunkard }
steps:
  - vote: { by: d1, target: m }
  - vote: { by: d2, target: m }
  - expect: { phase: night 1, dead: [] }
---
name: Under majority nobody is lynched in place of the Lawyer's client
theme: classic
start: night 1
rules: { lynch: majority }
cast: { m: mafia, law: lawyer, a: villager, b: villager, c: villager }
steps:
  - act: { by: law, ability: defend, target: a }
  - next: 1
  - vote: { by: a, target: b }
  - vote: { by: m, target: a }
  - vote: { by: b, target: a }
  - vote: { by: c, target: a }
  - expect: { phase: night 2, dead: [] }
