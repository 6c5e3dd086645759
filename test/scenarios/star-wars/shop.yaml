name: A Gangster's lynch pays even a silenced voter, and a Rogue's pays nobody
theme: star-wars
start: night 1
rules: { idleSelfVote: false }
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, jb: jabba, x: xizor, a: leia, b: wedge }
steps:
  - act: { by: jb, ability: silence, target: a }
  - next: 1
  - vote: { by: a, target: jb }
  - vote: { by: v, target: jb }
  - next: 1
  - expect: { credits: { a: 5, v: 5, b: 0, x: 0 }, heard: { a: [You get 5 credits] } }
  - next: 1
  - vote: { by: a, target: x }
  - next: 1
  - expect: { dead: [jb, x], credits: { a: 5, b: 0 } }
---
name: Gifts and awards are whole, positive, affordable, and for the living
theme: star-wars
everyoneAt: hoth
deathStar: jakku
cast: { v: vader, lk: luke, w: wedge, a: leia }
steps:
  - award: { to: lk, credits: 0 }
    refused: whole number
  - award: { to: lk, credits: 1001 }
    refused: whole number
  - award: { to: lk, credits: 7 }
  - give: { by: lk, to: w, credits: -1 }
    refused: whole number
  - give: { by: lk, to: w, credits: 1.5 }
    refused: whole number
  - give: { by: lk, to: w, credits: 8 }
    refused: you have 7
  - give: { by: lk, to: lk, credits: 1 }
    refused: yourself
  - give: { by: lk, to: a, credits: 1 }
    refused: shares a chat
  - give: { by: lk, to: w, credits: 2 }
  - buy: { by: lk, item: ray-shield }
  - buy: { by: lk, item: ray-shield }
    refused: you have 0
  - remove: { player: w }
  - award: { to: w, credits: 1 }
    refused: out of the game
  - expect: { credits: { lk: 0, w: 2 }, items: { lk: [ray-shield] } }
---
name: A ray shield takes a vote and adds one before doublings
theme: star-wars
start: night 1
rules: { idleSelfVote: false, finalTally: weighted }
everyoneAt: hoth
at: { y: dagobah }
deathStar: jakku
credits: { y: 5 }
cast: { v: vader, y: yoda, a: leia }
steps:
  - act: { by: y, ability: ray-shield, target: v }
    refused: no ability
  - buy: { by: y, item: ray-shield }
  - act: { by: y, ability: ray-shield, target: v }
  - next: 1
  - vote: { by: v, target: a }
  - vote: { by: y, target: v }
  - next: 1
  - expect: { counted: { a: 0, v: 4 }, items: { y: [] } }
---
name: One of each kind a night is spent, even if blocked, but not if withdrawn or voided
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
credits: { a: 45 }
cast: { pal: palpatine, a: leia, b: wedge, c: dash }
steps:
  - buy: { by: a, item: droideka }
  - buy: { by: a, item: droideka }
  - buy: { by: a, item: battle-droid }
  - buy: { by: a, item: ray-shield }
  - act: { by: a, ability: droideka, target: b }
  - act: { by: a, ability: droideka, target: pal }
  - act: { by: a, ability: battle-droid, target: c }
  - act: { by: a, ability: ray-shield, target: b }
  - withdraw: { by: a, ability: ray-shield }
  - remove: { player: c }
  - act: { by: pal, ability: block, target: a }
  - next: 1
  - expect: { dead: [c], items: { a: [droideka, battle-droid, ray-shield] } }
---
name: An item can be tracked and deflected
theme: star-wars
start: night 1
everyoneAt: hoth
deathStar: jakku
credits: { a: 5 }
cast: { ky: kyle, bf: boba, a: leia, v: vader }
steps:
  - buy: { by: a, item: ray-shield }
  - act: { by: a, ability: ray-shield, target: ky }
  - act: { by: ky, ability: deflect, target: v }
  - act: { by: bf, ability: track, target: a }
  - next: 1
  - expect: { told: [{ to: bf, ability: track, result: [v] }], heard: { v: [silenced], ky: [] } }
