name: "The team's kill cannot name a member of its chat, and teams kill apart"
theme: standard
start: night 1
cast:
  goon: goon
  gf: godfather
  wolf: vanilla@werewolf
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
  eve: vanilla
  fay: vanilla
steps:
  - act: { by: goon, ability: kill, target: gf }
    refused: true
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: wolf, ability: kill, target: bob }
  - next: 1
  - expect: { dead: [ann, bob] }
---
name: "Any member may withdraw the team's kill, which leaves none"
theme: standard
start: night 1
cast: { goon: goon, gf: godfather, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: gf, ability: kill, target: bob }
  - withdraw: { by: goon, ability: kill }
  - next: 1
  - expect: { dead: [] }
---
name: Only the carrier's block stops the team's kill
theme: standard
start: night 1
cast: { goon: goon, gf: godfather, rb: roleblocker, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: goon, ability: kill, target: ann, carrier: gf }
  - act: { by: rb, ability: block, target: goon }
  - next: 1
  - expect: { dead: [ann] }
  - next: 1
  - act: { by: goon, ability: kill, target: bob, carrier: gf }
  - act: { by: rb, ability: block, target: gf }
  - next: 1
  - expect: { dead: [ann] }
---
name: "If the named carrier is removed, the sender carries the kill"
theme: standard
start: night 1
cast: { goon: goon, gf: godfather, tracker: tracker, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: goon, ability: kill, target: ann, carrier: gf }
  - remove: { player: gf }
  - act: { by: tracker, ability: track, target: goon }
  - next: 1
  - expect: { dead: [gf, ann], told: [{ to: tracker, ability: track, result: [ann] }] }
---
name: "With multitasking off, the carrier's own order lapses unspent"
theme: standard
rules: { multitasking: off }
start: night 1
cast: { cop: 1-shot cop@mafia, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: ann }
  - act: { by: cop, ability: kill, target: bob }
  - next: 1
  - expect: { dead: [bob], notTold: [cop] }
  - next: 1
  - act: { by: cop, ability: investigate, target: ann }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: innocent }] }
---
name: "With multitasking off, a teammate can carry the kill"
theme: standard
rules: { multitasking: off }
start: night 1
cast: { cop: cop@mafia, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: ann }
  - act: { by: cop, ability: kill, target: bob, carrier: goon }
  - next: 1
  - expect: { dead: [bob], told: [{ to: cop, ability: investigate, result: innocent }] }
---
name: "With multitasking for all, a player gives every order"
theme: standard
rules: { multitasking: all }
start: night 1
cast: { both: cop+doctor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: both, ability: investigate, target: goon }
  - act: { by: both, ability: protect, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [], told: [{ to: both, ability: investigate, result: guilty }] }
---
name: A replaced order spends no use
theme: standard
start: night 1
cast: { both: 1-shot cop+doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: both, ability: investigate, target: goon }
  - act: { by: both, ability: protect, target: ann }
  - next: 1
  - expect: { notTold: [both] }
  - next: 1
  - act: { by: both, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: both, ability: investigate, result: guilty }] }
---
name: A withdrawn order spends no use
theme: standard
start: night 1
cast: { cop: 1-shot cop, goon: goon, ann: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: goon }
  - withdraw: { by: cop, ability: investigate }
  - next: 2
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: "Without nights, day 2 follows day 1"
theme: standard
rules: { nights: false }
cast: { goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { phase: day 2 }
  - act: { by: goon, ability: kill, target: ann }
    refused: true
