name: A kill that Kyle deflects onto Han is taken by Chewbacca
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
rules: { idleSelfVote: false }
cast: { k: kyle, h: han, c: chewbacca, v: vader }
steps:
  - act: { by: k, ability: deflect, target: h }
  - act: { by: v, ability: kill, target: k }
  - next: 1
  - expect: { dead: [c] }
---
name: A block deflected onto its sender stops the kill that he carries
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
rules: { idleSelfVote: false }
cast: { k: kyle, h: han, p: palpatine, j: jabba }
steps:
  - act: { by: k, ability: deflect, target: p }
  - act: { by: p, ability: block, target: k }
  - act: { by: p, ability: kill, target: h }
  - next: 1
  - expect: { dead: [] }
---
name: Trackers and watchers see where a deflected order landed
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
rules: { idleSelfVote: false }
cast: { k: kyle, b: boba, r: r2-d2, v: vader, i: ig-88 }
steps:
  - act: { by: k, ability: deflect, target: v }
  - act: { by: r, ability: investigate, target: k }
  - act: { by: b, ability: track, target: r }
  - act: { by: i, ability: watch, target: v }
  - next: 1
  - expect: { told: [{ to: b, ability: track, result: [v] }] }
  - expect: { told: [{ to: i, ability: watch, result: [deflect, investigate] }] }
---
name: Han rescues the Rebels on the night that he is killed
theme: star-wars
start: night 2
everyoneAt: hoth
deathStar: jakku
rules: { idleSelfVote: false }
at: { v: naboo, j: naboo }
cast: { h: han, l: leia, v: vader, j: jabba, m: mara }
steps:
  - act: { by: j, ability: kill, target: h }
  - act: { by: v, ability: destroy, target: hoth }
  - next: 1
  - expect: { dead: [h, m], destroyed: [hoth] }
  - travel: { by: l, to: hoth }
    refused: true
---
name: Lando reads a player who escapes from Bespin that night
theme: star-wars
start: night 2
everyoneAt: hoth
deathStar: jakku
rules: { idleSelfVote: false }
at: { h: bespin }
cast: { h: han, l: lando, v: vader }
steps:
  - act: { by: l, ability: investigate, target: h }
  - act: { by: v, ability: destroy, target: bespin }
  - next: 1
  - expect: { dead: [], told: [{ to: l, ability: investigate, result: hero }] }
---
name: A ghost keeps no team in the game
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
rules: { idleSelfVote: false }
cast: { y: yoda, p: palpatine }
steps:
  - act: { by: p, ability: kill, target: y }
  - next: 1
  - expect: { winners: [p] }
---
name: A strike that kills everyone is a draw
theme: star-wars
start: night 2
everyoneAt: hoth
deathStar: jakku
rules: { idleSelfVote: false }
cast: { y: yoda, p: palpatine, l: leia }
steps:
  - act: { by: p, ability: destroy, target: hoth }
  - next: 1
  - expect: { winners: [], phase: over }
---
name: A ghost's vote counts toward a majority
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
rules: { lynch: hammer, idleSelfVote: false }
cast: { y: yoda, p: palpatine, l: leia, d: dash, w: wedge }
steps:
  - act: { by: p, ability: kill, target: y }
  - next: 1
  - vote: { by: y, target: d }
  - vote: { by: l, target: d }
  - expect: { phase: day 2 }
  - vote: { by: p, target: d }
  - expect: { phase: night 2, dead: [y, d] }
---
name: A join comes after the day's credits and before the check for a winner
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
rules: { idleSelfVote: false }
cast: { m: mara, l: luke, p: palpatine, d: dash }
steps:
  - act: { by: m, ability: force-search, target: l }
  - next: 2
  - act: { by: m, ability: force-search, target: p }
  - next: 1
  - act: { by: m, ability: join, target: rebels }
  - vote: { by: l, target: p }
  - next: 1
  - expect: { winners: [m, l, d], credits: { l: 5, m: 0 } }
---
name: A day ended by a majority still has its travel, and then Luke's search
theme: star-wars
start: day 2
everyoneAt: hoth
deathStar: jakku
rules: { lynch: hammer, idleSelfVote: false }
cast: { l: luke, v: vader, d: dash, w: wedge, e: leia }
steps:
  - travel: { by: v, to: korriban }
  - act: { by: l, ability: force-search, target: v }
  - vote: { by: l, target: d }
  - vote: { by: w, target: d }
  - vote: { by: e, target: d }
  - expect: { told: [{ to: l, ability: force-search, result: no-result }] }
---
name: In a night-first game the Death Star is stationed on day 1
theme: star-wars
rules: { firstPhase: night }
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, d: dash, w: wedge }
steps:
  - act: { by: v, ability: station, target: naboo }
    refused: true
  - next: 1
  - act: { by: v, ability: station, target: naboo }
  - next: 1
  - expect: { deathStar: naboo, phase: night 2 }
  - act: { by: v, ability: destroy, target: naboo }
    refused: true
  - act: { by: v, ability: destroy, target: jakku }
