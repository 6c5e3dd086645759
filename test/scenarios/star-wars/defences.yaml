name: The droids and Vader are rebuilt once and silenced; Piett survives once with his voice
theme: star-wars
start: night 1
rules: { stalemateCycles: 0 }
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, pt: piett, ig: ig-88, c3: c-3po, md: 2-1b }
steps:
  - act: { by: v, ability: kill, target: c3 }
  - next: 1
  - expect: { heard: { c3: [silenced] } }
  - next: 1
  - act: { by: ig, ability: kill, target: v }
  - next: 1
  - expect: { heard: { v: [silenced] } }
  - next: 1
  - act: { by: v, ability: kill, target: ig }
  - next: 1
  - expect: { heard: { ig: [silenced] } }
  - next: 1
  - act: { by: ig, ability: kill, target: pt }
  - next: 1
  - expect: { heard: { pt: [] } }
  - next: 1
  - act: { by: v, ability: kill, target: md }
  - next: 1
  - expect: { dead: [], heard: { md: [silenced] } }
  - next: 1
  - act: { by: ig, ability: kill, target: pt }
  - next: 1
  - expect: { dead: [pt] }
---
name: 2-1B may repeat but not pick himself, and Chewbacca dies for Han
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, bf: boba, md: 2-1b, han: han, ch: chewbacca }
steps:
  - act: { by: md, ability: protect, target: md }
    refused: yourself
  - act: { by: md, ability: protect, target: han }
  - act: { by: v, ability: kill, target: han }
  - next: 2
  - act: { by: md, ability: protect, target: han }
  - act: { by: bf, ability: kill, target: han }
  - next: 2
  - expect: { dead: [] }
  - act: { by: v, ability: kill, target: han }
  - next: 1
  - expect: { dead: [ch] }
---
name: An extra life is spent before a shield, and shields stack
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
credits: { r2: 20 }
cast: { v: vader, bf: boba, r2: r2-d2 }
steps:
  - buy: { by: r2, item: personal-shield }
  - buy: { by: r2, item: personal-shield }
  - act: { by: v, ability: kill, target: r2 }
  - next: 2
  - expect: { items: { r2: [personal-shield, personal-shield] } }
  - act: { by: bf, ability: kill, target: r2 }
  - next: 1
  - expect: { dead: [], items: { r2: [personal-shield] }, heard: { r2: [stopped an attack] } }
---
name: Palpatine and Jabba may repeat, Mon Mothma may not, and Boba's even trap only silences
theme: star-wars
start: night 1
rules: { idleSelfVote: false, finalTally: weighted }
everyoneAt: hoth
deathStar: jakku
cast: { pal: palpatine, jb: jabba, bf: boba, mm: mon-mothma, a: leia }
steps:
  - act: { by: pal, ability: block, target: a }
  - act: { by: jb, ability: silence, target: a }
  - act: { by: mm, ability: block, target: pal }
  - next: 2
  - act: { by: pal, ability: block, target: a }
  - act: { by: jb, ability: silence, target: a }
  - act: { by: mm, ability: block, target: pal }
    refused: twice in a row
  - act: { by: bf, ability: trap, target: mm }
  - next: 1
  - vote: { by: mm, target: pal }
  - vote: { by: bf, target: a }
  - next: 1
  - expect: { counted: { pal: 0, a: 1 } }
