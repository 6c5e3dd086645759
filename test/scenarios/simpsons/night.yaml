name: Marge visits the player behind the character, and never learns who it is
theme: simpsons
start: night 1
cast: { mg: marge, bt: bart, h: homer, m: legs }
steps:
  - act: { by: mg, ability: protect, target: homer }
  - act: { by: bt, ability: track, target: mg }
  - next: 1
  - expect: { told: [{ to: bt, ability: track, result: [h] }], heard: { mg: [] }, knows: { mg: { h: nothing } } }
---
name: A removal tells Marge nothing until dawn
theme: simpsons
start: night 1
cast: { mg: marge, li: lisa, m: legs, a: patty }
steps:
  - act: { by: mg, ability: protect, target: lisa }
  - remove: { player: li }
  - expect: { heard: { mg: [] } }
  - next: 1
  - expect: { told: [{ to: mg, ability: protect, result: absent }] }
---
name: Johnny cannot be blocked, silenced, tracked or protected, but can be visited
theme: simpsons
start: night 1
cast: { j: johnny, abe: abe, df: duffman, b1: bart, b2: bart, hb: hibbert, t: tatum }
steps:
  - act: { by: abe, ability: block, target: j }
  - act: { by: df, ability: silence, target: j }
  - act: { by: b1, ability: track, target: j }
  - act: { by: b2, ability: track, target: abe }
  - act: { by: hb, ability: protect, target: j }
  - act: { by: j, ability: kill, target: t }
  - next: 1
  - expect:
      dead: [t, j]
      told:
        - { to: b1, ability: track, result: no-result }
        - { to: b2, ability: track, result: [j] }
---
name: A blocked carrier visits nobody, and Abe and Moe cannot repeat
theme: simpsons
start: night 1
cast: { m: louie, abe: abe, moe: moe, bt: bart, li: lisa }
steps:
  - act: { by: m, ability: kill, target: li }
  - act: { by: abe, ability: block, target: m }
  - act: { by: moe, ability: block, target: m }
  - act: { by: bt, ability: track, target: m }
  - act: { by: li, ability: investigate, target: m }
  - next: 1
  - expect:
      dead: []
      told: [{ to: bt, ability: track, result: [] }, { to: li, ability: investigate, result: mafia }]
  - next: 1
  - act: { by: abe, ability: block, target: m }
    refused: twice in a row
  - act: { by: moe, ability: block, target: m }
    refused: twice in a row
---
name: Protection on either of them saves both Burns and Smithers
theme: simpsons
start: night 1
cast: { bu: burns, sm: smithers, hb: hibbert, m: legs }
steps:
  - act: { by: m, ability: kill, target: bu }
  - act: { by: hb, ability: protect, target: bu }
  - next: 2
  - act: { by: m, ability: kill, target: bu }
  - act: { by: hb, ability: protect, target: sm }
  - next: 2
  - expect: { dead: [] }
  - act: { by: m, ability: kill, target: bu }
  - remove: { player: sm }
  - next: 1
  - expect: { dead: [bu, sm] }
---
name: Skinner survives one attack, and Homer none
theme: simpsons
start: night 1
cast: { sk: skinner, h: homer, m: fat-tony, a: patty, b: selma }
steps:
  - act: { by: m, ability: kill, target: sk }
  - next: 2
  - act: { by: m, ability: kill, target: h }
  - next: 2
  - expect: { dead: [h] }
  - act: { by: m, ability: kill, target: sk }
  - next: 1
  - expect: { dead: [h, sk] }
