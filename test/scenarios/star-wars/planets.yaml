name: The vote is counted at the new positions, and Tatooine mutes only Imperials
theme: star-wars
rules: { idleSelfVote: false, finalTally: weighted }
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, jb: jabba, y: yoda, le: leia, w: wedge }
steps:
  - travel: { by: w, to: tatooine }
  - travel: { by: y, to: dagobah }
  - travel: { by: le, to: dagobah }
  - vote: { by: v, target: w }
  - vote: { by: jb, target: w }
  - vote: { by: y, target: jb }
  - vote: { by: le, target: v }
  - next: 1
  - expect: { counted: { w: 1, jb: 2, v: 1 } }
---
name: Yavin IV hides Rebels from the Sith, but not others, and not from Mara
theme: star-wars
start: night 1
everyoneAt: yavin-iv
deathStar: jakku
cast: { v: vader, pal: palpatine, mj: mara, y: yoda, jb: jabba }
steps:
  - act: { by: v, ability: force-search, target: y }
  - act: { by: pal, ability: force-search, target: jb }
  - act: { by: mj, ability: force-search, target: y }
  - next: 1
  - expect:
      told:
        - { to: v, ability: force-search, result: no-result }
        - { to: pal, ability: force-search, result: false }
        - { to: mj, ability: force-search, result: true }
---
name: Korriban hides only the Sith from the Jedi
theme: star-wars
start: night 2
everyoneAt: korriban
deathStar: jakku
cast: { v: vader, mj: mara, y: yoda, ky: kyle }
steps:
  - act: { by: y, ability: force-search, target: v }
  - act: { by: ky, ability: force-search, target: mj }
  - next: 1
  - expect:
      told:
        - { to: y, ability: force-search, result: no-result }
        - { to: ky, ability: force-search, result: true }
---
name: Patrols on Coruscant leave Imperials and Rogues alone
theme: star-wars
everyoneAt: coruscant
at: { le: hoth }
deathStar: jakku
cast: { v: vader, mj: mara, x: xizor, le: leia }
steps:
  - next: 9
  - expect: { dead: [] }
