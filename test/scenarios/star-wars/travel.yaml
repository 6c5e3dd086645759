name: Travel is by day, can be changed, and naming one's own planet cancels it
theme: star-wars
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, w: wedge, le: leia }
steps:
  - travel: { by: w, to: bespin }
  - travel: { by: w, to: sullust }
  - travel: { by: le, to: naboo }
  - travel: { by: le, to: hoth }
  - next: 1
  - expect: { at: { w: sullust, le: hoth }, heard: { w: [arrived on Sullust], le: [] }, notAnnounced: [Sullust] }
  - travel: { by: w, to: naboo }
    refused: by day
---
name: Hoth, Naboo and Ackbar's planet cannot be blockaded
theme: star-wars
everyoneAt: sullust
deathStar: jakku
cast: { v: vader, pt: piett, pal: palpatine, ak: ackbar, a: leia, b: wedge, c: yoda }
steps:
  - travel: { by: v, to: hoth }
  - travel: { by: pt, to: naboo }
  - travel: { by: pal, to: felucia }
  - travel: { by: ak, to: felucia }
  - travel: { by: a, to: hoth }
  - travel: { by: b, to: naboo }
  - travel: { by: c, to: felucia }
  - next: 1
  - expect: { at: { a: hoth, b: naboo, c: felucia } }
---
name: A blockade moves with its fleet, stops no fleet, and is told only to those it stops and to Jabba
theme: star-wars
everyoneAt: hoth
at: { v: felucia, a: felucia, pt: sullust, ak: sullust }
deathStar: jakku
cast: { v: vader, pt: piett, jb: jabba, a: leia, b: wedge, ak: ackbar }
steps:
  - travel: { by: v, to: bespin }
  - travel: { by: a, to: hoth }
  - travel: { by: b, to: bespin }
  - travel: { by: ak, to: naboo }
  - next: 1
  - expect: { at: { v: bespin, a: hoth, b: hoth, ak: naboo } }
  - expect: { heard: { b: [A blockade stopped], jb: ["Blockaded at dusk: Bespin and Sullust"], pt: [] } }
---
name: Han and Dash take Rebels out of a blockade, and Boba Gangsters, from their own planet only
theme: star-wars
everyoneAt: felucia
at: { v: bespin, han: bespin, a: bespin, ig: bespin, pt: sullust, d: sullust, b: sullust }
deathStar: jakku
cast:
  { v: vader, pt: piett, pal: palpatine, han: han, d: dash, bf: boba, a: leia, b: wedge, c: yoda, jb: jabba, ig: ig-88 }
steps:
  - travel: { by: a, to: hoth }
  - travel: { by: b, to: hoth }
  - travel: { by: c, to: hoth }
  - travel: { by: jb, to: hoth }
  - travel: { by: ig, to: hoth }
  - travel: { by: han, to: naboo }
  - next: 1
  - expect: { at: { a: hoth, b: hoth, c: felucia, jb: hoth, ig: bespin, han: naboo } }
---
name: Smugglers enter a blockade, but bring nobody in
theme: star-wars
everyoneAt: hoth
at: { v: bespin }
deathStar: jakku
cast: { v: vader, d: dash, bf: boba, a: leia, jb: jabba }
steps:
  - travel: { by: d, to: bespin }
  - travel: { by: bf, to: bespin }
  - travel: { by: a, to: bespin }
  - travel: { by: jb, to: bespin }
  - next: 1
  - expect: { at: { d: bespin, bf: bespin, a: hoth, jb: hoth } }
---
name: Chewbacca starts with Han, the later order moves both, and without Han a blockade stops him
theme: star-wars
at: { v: bespin, han: naboo }
deathStar: jakku
cast: { v: vader, han: han, ch: chewbacca, a: leia }
steps:
  - expect: { at: { ch: naboo } }
  - travel: { by: han, to: sullust }
  - travel: { by: ch, to: corellia }
  - next: 2
  - expect: { at: { han: corellia, ch: corellia } }
  - travel: { by: han, to: hoth }
  - remove: { player: han }
  - expect: { heard: { ch: [travel order is void] } }
  - next: 2
  - travel: { by: ch, to: bespin }
  - next: 1
  - expect: { at: { ch: corellia } }
---
name: Rieekan's evacuation ends with him
theme: star-wars
everyoneAt: bespin
deathStar: jakku
cast: { v: vader, rk: rieekan, a: leia, b: wedge }
steps:
  - remove: { player: rk }
  - travel: { by: a, to: hoth }
  - next: 1
  - expect: { at: { a: bespin } }
---
name: Lando hears who came and went on Bespin, and can investigate only there
theme: star-wars
everyoneAt: hoth
at: { a: bespin }
deathStar: jakku
cast: { ld: lando, v: vader, jb: jabba, a: leia }
steps:
  - travel: { by: jb, to: bespin }
  - travel: { by: a, to: hoth }
  - next: 1
  - expect: { heard: { ld: ["jb entered, and a left"] } }
  - act: { by: ld, ability: investigate, target: jb }
  - act: { by: ld, ability: silence, target: v }
  - next: 1
  - expect: { told: [{ to: ld, ability: investigate, result: villain }] }
  - expect: { heard: { v: [silenced] } }
  - next: 1
  - act: { by: ld, ability: silence, target: v }
    refused: twice in a row
  - act: { by: ld, ability: investigate, target: a }
  - next: 1
  - expect: { told: [{ to: ld, ability: investigate, result: no-result }] }
