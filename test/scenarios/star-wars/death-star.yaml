name: The Empire stations it on day 1 only, and cannot fire on its home or a dead planet
theme: star-wars
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, pt: piett, le: leia, w: wedge }
steps:
  - act: { by: v, ability: station, target: coruscant }
  - act: { by: v, ability: station, target: naboo }
  - next: 1
  - expect: { deathStar: naboo, heard: { pt: [now at Naboo], le: [] } }
  - act: { by: v, ability: destroy, target: bespin }
    refused: even nights
  - next: 1
  - act: { by: v, ability: station, target: sullust }
    refused: only on day 1
  - next: 1
  - act: { by: v, ability: destroy, target: naboo }
    refused: where the Death Star is
  - act: { by: v, ability: destroy, target: jakku }
  - next: 1
  - expect: { destroyed: [jakku], dead: [], announced: [Jakku has been destroyed] }
  - travel: { by: w, to: jakku }
    refused: destroyed
  - next: 1
  - act: { by: w, ability: search, target: jakku }
    refused: destroyed
---
name: A split Empire destroys nothing, and an agreed strike cannot be blocked or tracked
theme: star-wars
start: night 2
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, pt: piett, mm: mon-mothma, bf: boba }
steps:
  - act: { by: v, ability: destroy, target: bespin, carrier: pt }
    refused: takes no carrier
  - act: { by: v, ability: destroy, target: bespin }
  - act: { by: pt, ability: destroy, target: naboo }
  - next: 4
  - expect: { destroyed: [] }
  - act: { by: v, ability: destroy, target: bespin }
  - act: { by: mm, ability: block, target: v }
  - act: { by: bf, ability: track, target: v }
  - next: 1
  - expect: { destroyed: [bespin], told: [{ to: bf, ability: track, result: [] }] }
---
name: A blocked Leia shields nothing, and no shield or guard stops the beam
theme: star-wars
start: night 2
everyoneAt: hoth
at: { jb: bespin }
deathStar: jakku
credits: { jb: 10 }
cast: { pal: palpatine, le: leia, jb: jabba, w: wedge }
steps:
  - buy: { by: jb, item: personal-shield }
  - act: { by: le, ability: shield, target: bespin }
  - act: { by: pal, ability: block, target: le }
  - act: { by: pal, ability: destroy, target: bespin }
  - next: 1
  - expect: { destroyed: [bespin], dead: [jb] }
---
name: Ackbar dies for the planet even with Han there, and the save is not named
theme: star-wars
start: night 2
everyoneAt: bespin
deathStar: jakku
cast: { v: vader, ak: ackbar, han: han, ch: chewbacca }
steps:
  - act: { by: v, ability: destroy, target: bespin }
  - next: 1
  - expect: { dead: [ak], destroyed: [], at: { han: bespin }, notAnnounced: [Bespin] }
---
name: "The pilots share one search: the later stands, its sender carries it, and either may withdraw it"
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { pal: palpatine, lk: luke, w: wedge }
steps:
  - act: { by: lk, ability: search, target: jakku }
  - act: { by: w, ability: search, target: naboo }
  - act: { by: pal, ability: block, target: lk }
  - next: 1
  - expect: { told: [{ to: w, ability: search, result: false }], notTold: [lk], heard: { lk: [was not there] } }
  - next: 1
  - act: { by: lk, ability: search, target: jakku }
  - withdraw: { by: w, ability: search }
  - next: 1
  - expect: { notTold: [lk, w] }
  - next: 1
  - act: { by: w, ability: search, target: jakku }
  - act: { by: pal, ability: block, target: w }
  - next: 1
  - expect: { told: [{ to: w, ability: search, result: no-result }], deathStar: jakku }
---
name: Lando is told when both pilots are gone, and only then may search
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, lk: luke, ld: lando, le: leia }
steps:
  - act: { by: ld, ability: search, target: naboo }
    refused: not open
  - act: { by: v, ability: kill, target: lk }
  - next: 1
  - expect: { heard: { ld: [Search is now open] } }
  - next: 1
  - act: { by: ld, ability: search, target: naboo }
  - next: 1
  - expect: { told: [{ to: ld, ability: search, result: false }] }
---
name: With neither pilot dealt, Lando is told at the start
theme: star-wars
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, ld: lando, le: leia }
steps:
  - expect: { heard: { ld: [Search is now open] } }
---
name: A pilot is told when a removal voids the search that his partner sent
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, lk: luke, w: wedge, le: leia }
steps:
  - act: { by: lk, ability: search, target: naboo }
  - remove: { player: lk }
  - expect: { heard: { w: ["lk has left the game, so your Search order is void"] } }
  - next: 1
  - expect: { notTold: [w] }
