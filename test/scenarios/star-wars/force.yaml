name: Luke searches on even days, and finding Leia opens their chat
theme: star-wars
everyoneAt: hoth
deathStar: jakku
cast: { lk: luke, le: leia, v: vader, y: yoda }
steps:
  - act: { by: lk, ability: force-search, target: le }
    refused: even days
  - next: 1
  - act: { by: v, ability: force-search, target: le }
  - act: { by: lk, ability: force-search, target: le }
    refused: even days
  - next: 1
  - expect: { told: [{ to: v, ability: force-search, result: false }] }
  - expect: { chats: { twins: [] } }
  - act: { by: lk, ability: force-search, target: le }
  - next: 1
  - expect: { told: [{ to: lk, ability: force-search, result: leia }] }
  - expect: { chats: { twins: [lk, le] }, knows: { le: { lk: luke } }, heard: { le: [lk is Luke Skywalker] } }
---
name: A ghost is dead, nowhere, out of reach, a head in the tally, and never idle or paid
theme: star-wars
start: night 1
rules: { lynch: hammer }
everyoneAt: hoth
deathStar: jakku
cast: { y: yoda, v: vader, x: xizor, a: leia, b: wedge }
steps:
  - act: { by: y, ability: seance, target: a }
    refused: not open
  - act: { by: v, ability: kill, target: y }
  - next: 1
  - expect: { dead: [y], at: { y: nowhere }, announced: [ghost remains] }
  - travel: { by: y, to: naboo }
    refused: ghost
  - buy: { by: y, item: ray-shield }
    refused: ghost
  - vote: { by: a, target: y }
    refused: out of the game
  - vote: { by: y, target: b }
  - vote: { by: v, target: b }
  - expect: { phase: day 2 }
  - vote: { by: x, target: b }
  - expect: { phase: night 2, dead: [y, b], credits: { y: 0, a: 1 } }
  - act: { by: x, ability: hunt, target: y }
    refused: ghost
  - act: { by: y, ability: seance, target: v }
    refused: still alive
  - next: 2
  - expect: { announced: ["for not voting: v, x and a"] }
---
name: A lynch makes Yoda a ghost, and a removal lays him to rest
theme: star-wars
everyoneAt: hoth
deathStar: jakku
cast: { y: yoda, v: vader, a: leia, b: wedge }
steps:
  - vote: { by: v, target: y }
  - next: 2
  - vote: { by: y, target: v }
  - remove: { player: y }
  - vote: { by: y, target: v }
    refused: out of the game
---
name: A removed Yoda is no ghost
theme: star-wars
everyoneAt: hoth
deathStar: jakku
cast: { y: yoda, v: vader, a: leia, b: wedge }
steps:
  - remove: { player: y }
  - vote: { by: y, target: v }
    refused: out of the game
