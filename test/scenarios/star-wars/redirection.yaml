name: Kyle moves blocks and searches, under his own name, but not protection
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { ky: kyle, pal: palpatine, r2: r2-d2, md: 2-1b, jb: jabba, x: xizor, ig: ig-88 }
steps:
  - act: { by: ky, ability: deflect, target: jb }
  - act: { by: pal, ability: block, target: ky }
  - act: { by: r2, ability: investigate, target: ky }
  - act: { by: md, ability: protect, target: ky }
  - act: { by: x, ability: hunt, target: ky }
  - act: { by: jb, ability: silence, target: r2 }
  - act: { by: ig, ability: watch, target: jb }
  - next: 1
  - expect:
      told:
        - { to: r2, ability: investigate, result: villain }
        - { to: x, ability: hunt, result: false }
        - { to: ig, ability: watch, result: [block, investigate, hunt, deflect] }
  - expect: { heard: { r2: [Investigate on ky], ky: [] }, knows: { x: { jb: nothing } } }
  - next: 1
  - act: { by: ky, ability: deflect, target: jb }
    refused: twice in a row
---
name: A deflected order can land on its sender, and a block on oneself holds
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { ky: kyle, pal: palpatine, a: leia, b: wedge }
steps:
  - act: { by: ky, ability: deflect, target: pal }
  - act: { by: pal, ability: block, target: ky }
  - act: { by: pal, ability: kill, target: a }
  - next: 4
  - expect: { dead: [] }
  - act: { by: ky, ability: deflect, target: pal }
  - act: { by: pal, ability: kill, target: ky }
  - next: 1
  - expect: { dead: [pal] }
---
name: Kyle can be blocked on a night when he does not deflect
theme: star-wars
start: night 2
everyoneAt: hoth
deathStar: jakku
cast: { ky: kyle, pal: palpatine, a: leia }
steps:
  - act: { by: ky, ability: force-search, target: pal }
  - act: { by: pal, ability: block, target: ky }
  - next: 1
  - expect: { told: [{ to: ky, ability: force-search, result: no-result }] }
---
name: C-3PO copies protection, a block and a silence, and is told that they worked
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { c3: c-3po, md: 2-1b, mm: mon-mothma, jb: jabba, v: vader, a: leia }
steps:
  - act: { by: c3, ability: mimic, target: a }
    refused: needs a role
  - act: { by: c3, ability: mimic, target: c3, as: 2-1b }
    refused: yourself
  - act: { by: c3, ability: mimic, target: a, as: lando }
    refused: needs a role
  - act: { by: c3, ability: mimic, target: a, as: 2-1b }
  - act: { by: v, ability: kill, target: a }
  - next: 1
  - expect: { dead: [], told: [{ to: c3, ability: mimic, result: true }] }
  - next: 1
  - act: { by: c3, ability: mimic, target: a, as: mon-mothma }
    refused: twice in a row
  - act: { by: c3, ability: mimic, target: jb, as: mon-mothma }
  - act: { by: jb, ability: kill, target: a }
  - next: 2
  - act: { by: c3, ability: mimic, target: v, as: jabba }
  - next: 1
  - expect: { dead: [], heard: { v: [silenced] } }
---
name: C-3PO copies Boba and IG-88, and is seen as what he copies
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { c3: c-3po, bf: boba, ig: ig-88, v: vader, a: leia }
steps:
  - act: { by: c3, ability: mimic, target: ig, as: boba }
  - act: { by: ig, ability: watch, target: a }
  - act: { by: bf, ability: track, target: c3 }
  - next: 1
  - expect: { told: [{ to: c3, ability: mimic, result: [a] }, { to: bf, ability: track, result: [ig] }] }
  - next: 1
  - act: { by: c3, ability: mimic, target: a, as: ig-88 }
  - act: { by: ig, ability: watch, target: a }
  - act: { by: bf, ability: trap, target: a }
  - next: 1
  - expect:
      told:
        - { to: c3, ability: mimic, result: [trap, watch] }
        - { to: ig, ability: watch, result: [trap, watch] }
---
name: A blocked mimic gets no result, and a mimic of the absent visits nobody
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
cast: { c3: c-3po, pal: palpatine, bf: boba, jb: jabba }
steps:
  - act: { by: c3, ability: mimic, target: bf, as: jabba }
  - act: { by: pal, ability: block, target: c3 }
  - next: 1
  - expect: { told: [{ to: c3, ability: mimic, result: no-result }] }
  - next: 1
  - act: { by: c3, ability: mimic, target: pal, as: r2-d2 }
  - act: { by: bf, ability: track, target: c3 }
  - next: 1
  - expect: { told: [{ to: c3, ability: mimic, result: absent }, { to: bf, ability: track, result: [] }] }
