name: Homer survives in public, and Hutz's save does not spend that
theme: simpsons
start: night 1
rules: { idleSelfVote: false }
cast: { h: homer, lh: hutz, m: legs, a: patty }
steps:
  - act: { by: lh, ability: defend, target: h }
  - next: 1
  - vote: { by: m, target: h }
  - next: 1
  - expect: { announced: [Nobody was lynched] }
  - next: 1
  - vote: { by: m, target: h }
  - next: 1
  - expect: { dead: [], announced: ["h was lynched, and survived"], revealed: { h: nothing } }
---
name: A silence beats a doubling, is told without its sender, and outlives Duffman
theme: simpsons
start: night 1
rules: { idleSelfVote: false, finalTally: weighted }
cast: { q: quimby, df: duffman, apu: apu, m: legs, a: patty }
steps:
  - act: { by: df, ability: silence, target: q }
  - act: { by: apu, ability: boost, target: q }
  - act: { by: m, ability: kill, target: df }
  - next: 1
  - expect: { heard: { q: [You have been silenced], apu: [] } }
  - vote: { by: q, target: m }
  - next: 1
  - expect: { dead: [df], counted: { m: 0 } }
---
name: A doubling lasts a day, and Duffman cannot repeat
theme: simpsons
start: night 1
rules: { idleSelfVote: false, finalTally: weighted }
cast: { q: quimby, df: duffman, apu: apu, m: legs, a: patty }
steps:
  - act: { by: apu, ability: boost, target: q }
  - act: { by: df, ability: silence, target: a }
  - next: 2
  - act: { by: df, ability: silence, target: a }
    refused: twice in a row
  - next: 1
  - vote: { by: q, target: a }
  - next: 1
  - expect: { counted: { a: 2 } }
---
name: The idle vote is flat, and the silenced get it too
theme: simpsons
start: night 1
rules: { finalTally: weighted }
cast: { q: quimby, df: duffman, apu: apu, m: legs, b: barney }
steps:
  - act: { by: apu, ability: boost, target: q }
  - act: { by: df, ability: silence, target: m }
  - next: 2
  - expect: { dead: [], counted: { q: 1, m: 1, b: 1 } }
---
name: Majorities count heads, so Quimby cannot hammer early
theme: simpsons
rules: { lynch: hammer }
cast: { q: quimby, m: legs, a: patty, b: selma, c: lenny }
steps:
  - vote: { by: q, target: m }
  - vote: { by: a, target: m }
  - expect: { phase: day 1 }
---
name: Frankie pays for not voting, for one day, and not after naming a fellow
theme: simpsons
rules: { idleSelfVote: false, finalTally: weighted }
cast: { f: frankie, m: legs, lh: hutz, a: patty, b: selma }
steps:
  - next: 1
  - act: { by: lh, ability: defend, target: f }
  - next: 1
  - vote: { by: f, target: m }
  - vote: { by: a, target: b }
  - next: 1
  - expect: { counted: { f: 3 }, dead: [] }
  - next: 2
  - expect: { dead: [] }
---
name: Frankie is excused as the last of the Mafia
theme: simpsons
rules: { idleSelfVote: false }
cast: { f: frankie, a: patty, b: selma }
steps:
  - next: 3
  - expect: { dead: [] }
---
name: Frankie is not excused by the lynch that leaves him the last
theme: simpsons
rules: { idleSelfVote: false }
cast: { f: frankie, m: legs, a: patty, b: selma }
steps:
  - vote: { by: a, target: m }
  - next: 3
  - expect: { dead: [m, f] }
---
name: Frankie is excused when a removal voids his vote
theme: simpsons
rules: { idleSelfVote: false }
cast: { f: frankie, m: legs, n: louie, a: patty, b: selma }
steps:
  - vote: { by: f, target: m }
  - remove: { player: m }
  - next: 3
  - expect: { dead: [m] }
