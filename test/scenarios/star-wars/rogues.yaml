name: Mara in the Empire talks to Palpatine alone, reads villain, and can be its target
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { mj: mara, lk: luke, pal: palpatine, v: vader, r2: r2-d2 }
steps:
  - act: { by: mj, ability: force-search, target: lk }
  - next: 2
  - act: { by: mj, ability: force-search, target: pal }
  - next: 1
  - expect: { told: [{ to: mj, ability: force-search, result: palpatine }] }
  - expect: { heard: { mj: [Join is now open] } }
  - act: { by: mj, ability: join, target: gangsters }
    refused: Rebels or Empire
  - act: { by: mj, ability: join, target: empire }
  - next: 1
  - expect:
      { chats: { empire: [pal, v], mara-and-palpatine: [mj, pal] }, knows: { v: { mj: nothing }, mj: { v: nothing } } }
  - act: { by: mj, ability: kill, target: lk }
    refused: no ability
  - act: { by: mj, ability: join, target: rebels }
    refused: no ability
  - act: { by: r2, ability: investigate, target: mj }
  - act: { by: v, ability: kill, target: mj }
  - next: 1
  - expect: { dead: [mj], told: [{ to: r2, ability: investigate, result: villain }] }
---
name: Mara decides for the Empire once no other Imperial lives, and has no fleet
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { mj: mara, lk: luke, pal: palpatine, w: wedge, a: leia }
steps:
  - act: { by: mj, ability: force-search, target: lk }
  - next: 2
  - act: { by: mj, ability: force-search, target: pal }
  - next: 1
  - act: { by: mj, ability: join, target: empire }
  - vote: { by: lk, target: pal }
  - travel: { by: mj, to: bespin }
  - next: 1
  - expect: { dead: [pal], winners: null, heard: { mj: [Kill is now open] } }
  - act: { by: mj, ability: kill, target: lk }
  - next: 1
  - travel: { by: w, to: bespin }
  - next: 1
  - expect: { at: { w: bespin } }
  - act: { by: mj, ability: destroy, target: hoth }
  - next: 1
  - expect: { dead: [pal, lk, a] }
---
name: A join cannot be blocked, and a Rebel Mara reads hero
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { mj: mara, lk: luke, pal: palpatine, r2: r2-d2 }
steps:
  - act: { by: mj, ability: force-search, target: lk }
  - next: 2
  - act: { by: mj, ability: force-search, target: pal }
  - next: 1
  - next: 1
  - act: { by: mj, ability: join, target: rebels }
  - act: { by: pal, ability: block, target: mj }
  - act: { by: r2, ability: investigate, target: mj }
  - next: 1
  - expect: { chats: { mara-and-luke: [mj, lk] }, told: [{ to: r2, ability: investigate, result: villain }] }
  - next: 1
  - act: { by: r2, ability: investigate, target: mj }
  - next: 1
  - expect: { told: [{ to: r2, ability: investigate, result: hero }] }
---
name: A join lapses if the joiner dies in that phase
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { mj: mara, lk: luke, pal: palpatine, w: wedge }
steps:
  - act: { by: mj, ability: force-search, target: lk }
  - next: 2
  - act: { by: mj, ability: force-search, target: pal }
  - next: 1
  - act: { by: mj, ability: join, target: rebels }
  - vote: { by: lk, target: mj }
  - next: 1
  - remove: { player: pal }
  - expect: { winners: [lk, w] }
---
name: Xizor finds a dead Vader, and joins the Empire's chat and its kill
theme: star-wars
everyoneAt: hoth
deathStar: jakku
cast: { x: xizor, v: vader, pt: piett, a: leia, b: wedge }
steps:
  - vote: { by: a, target: v }
  - next: 1
  - act: { by: x, ability: kill, target: a }
    refused: even nights
  - act: { by: x, ability: hunt, target: a }
  - next: 1
  - expect: { told: [{ to: x, ability: hunt, result: false }] }
  - next: 1
  - act: { by: x, ability: hunt, target: v }
  - next: 1
  - act: { by: x, ability: join, target: gangsters }
    refused: only name Empire
  - act: { by: x, ability: join, target: empire }
  - next: 1
  - expect: { chats: { empire: [pt, x] }, knows: { pt: { x: xizor } } }
  - act: { by: x, ability: kill, target: pt }
    refused: on your team
  - act: { by: x, ability: kill, target: a }
  - next: 1
  - expect: { dead: [v, a] }
---
name: Xizor revives a team that has died out
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { x: xizor, jb: jabba, a: leia }
steps:
  - act: { by: x, ability: hunt, target: jb }
  - next: 1
  - vote: { by: x, target: jb }
  - next: 1
  - act: { by: x, ability: join, target: gangsters }
  - next: 2
  - act: { by: x, ability: kill, target: a }
    refused: even nights
  - next: 2
  - act: { by: x, ability: kill, target: a }
  - next: 1
  - expect: { winners: [x, jb] }
---
name: One against one is no win here
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, a: leia, b: wedge }
steps:
  - act: { by: v, ability: kill, target: a }
  - next: 1
  - expect: { winners: null }
---
name: The dead do not learn who took their place
theme: star-wars
start: night 1
everyoneAt: hoth
cast: { x: xizor, jb: jabba, bf: boba, a: leia }
steps:
  - act: { by: x, ability: hunt, target: jb }
  - next: 1
  - vote: { by: x, target: jb }
  - next: 1
  - act: { by: x, ability: join, target: gangsters }
  - next: 1
  - expect: { knows: { bf: { x: xizor }, jb: { x: nothing, bf: boba } }, heard: { jb: [] } }
