name: A night and a day use every kind of step
theme: classic
start: night 1
rules: { lynch: hammer, noLynchVote: majority }
cast: { m1: mafia, m2: mafia, det: detective, doc: doctor, a: villager, b: villager, c: villager }
steps:
  - act: { by: m1, ability: kill, target: a, carrier: m2 }
  - act: { by: doc, ability: protect, target: a }
  - withdraw: { by: doc, ability: protect }
  - act: { by: det, ability: investigate, target: m1 }
  - vote: { by: b, target: m1 }
    refused: true
  - next: 1
  - expect: { phase: day 2, dead: [a], told: [{ to: det, ability: investigate, result: mafia }] }
  - vote: { by: b, target: nobody }
  - unvote: { by: b }
  - remove: { player: m2, misconduct: true }
  - vote: { by: det, target: m1 }
  - vote: { by: doc, target: m1 }
  - vote: { by: b, target: m1 }
  - expect: { phase: over, winners: [det, doc, a, b, c] }
---
name: The Doctor saves the Detective, who has found the Mafia
theme: party
cast: { m: mafia, doc: doctor, det: detective, a: villager }
steps:
  - act: { by: m, ability: kill, target: det }
  - act: { by: doc, ability: protect, target: det }
  - act: { by: det, ability: investigate, target: m }
  - next: 1
  - vote: { by: det, target: m }
  - vote: { by: doc, target: m }
  - next: 1
  - expect: { phase: over, winners: [doc, det, a] }
---
name: Bart follows Legs to his victim
theme: simpsons
start: night 1
cast: { m: legs, bt: bart, le: lenny, ca: carl, x: springfielder }
steps:
  - act: { by: m, ability: kill, target: x }
  - act: { by: bt, ability: track, target: m }
  - next: 1
  - expect: { dead: [x], told: [{ to: bt, ability: track, result: [x] }] }
  - vote: { by: bt, target: m }
  - vote: { by: le, target: m }
  - next: 1
  - expect: { phase: over, winners: [bt, le, ca, x] }
---
name: The Rebels travel, pay, shop and lynch Vader
theme: star-wars
rules: { idleSelfVote: false }
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, lk: luke, w: wedge, le: leia }
steps:
  - travel: { by: le, to: sullust }
  - award: { to: lk, credits: 7 }
  - give: { by: lk, to: w, credits: 2 }
  - buy: { by: lk, item: ray-shield }
  - next: 1
  - act: { by: lk, ability: ray-shield, target: v }
  - next: 1
  - expect: { at: { le: sullust }, credits: { lk: 0, w: 2 } }
  - vote: { by: w, target: v }
  - next: 1
  - expect: { phase: over, winners: [lk, w, le] }
---
name: The blackmailed vote by button, and a shot by day ends the game
theme: standard
start: night 1
cast: { bm: blackmailer, vig: day-vigilante, bus: bus-driver, ann: vanilla }
steps:
  - act: { by: bm, ability: blackmail, target: bus }
  - act: { by: bus, ability: swap, targets: [bus, ann] }
  - next: 1
  - vote: { by: ann, target: nobody }
  - unvote: { by: ann }
  - vote: { by: ann, target: bm }
  - act: { by: vig, ability: shoot, target: bm }
  - expect: { phase: over, winners: [vig, bus, ann] }
