name: Nothing stops poison but a cure
theme: standard
start: night 1
cast: { poisoner: poisoner, doc: doctor, bp: bulletproof, goon: goon }
steps:
  - act: { by: poisoner, ability: poison, target: bp }
  - next: 1
  - expect: { told: [{ to: bp, ability: poison, result: true }] }
  - next: 1
  - act: { by: doc, ability: protect, target: bp }
  - next: 1
  - expect: { dead: [bp] }
---
name: The Healer cures last night's poison
theme: standard
start: night 1
cast: { poisoner: poisoner, healer: healer, goon: goon, ann: vanilla }
steps:
  - act: { by: poisoner, ability: poison, target: ann }
  - next: 2
  - act: { by: healer, ability: heal, target: ann }
  - next: 3
  - expect: { dead: [] }
---
name: Poison that is cured at once is never felt
theme: standard
start: night 1
cast: { poisoner: poisoner, healer: healer, goon: goon, ann: vanilla }
steps:
  - act: { by: poisoner, ability: poison, target: ann }
  - act: { by: healer, ability: heal, target: ann }
  - next: 1
  - expect: { notTold: [ann] }
  - next: 2
  - expect: { dead: [] }
---
name: "A second poisoning is told, but does not delay the first"
theme: standard
start: night 1
cast: { poisoner: poisoner, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: poisoner, ability: poison, target: ann }
  - next: 2
  - act: { by: poisoner, ability: poison, target: ann }
  - next: 1
  - expect: { told: [{ to: ann, ability: poison, result: true }], dead: [ann] }
---
name: Poison outlives the Poisoner
theme: standard
start: night 1
cast: { poisoner: poisoner, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: poisoner, ability: poison, target: ann }
  - act: { by: goon, ability: kill, target: poisoner }
  - next: 3
  - expect: { dead: [poisoner, ann] }
---
name: Poison fails on an Ascetic
theme: standard
start: night 1
cast: { poisoner: poisoner, ascetic: ascetic, goon: goon }
steps:
  - act: { by: poisoner, ability: poison, target: ascetic }
  - next: 1
  - expect: { notTold: [ascetic] }
  - next: 2
  - expect: { dead: [] }
---
name: "Dousing is secret, and nothing stops the fire"
theme: standard
start: night 1
cast: { arsonist: arsonist, jk: jailkeeper, ann: vanilla, bob: vanilla }
steps:
  - act: { by: arsonist, ability: douse, target: ann }
  - next: 1
  - expect: { notTold: [ann], heard: { ann: [] } }
  - next: 1
  - act: { by: arsonist, ability: ignite }
  - act: { by: jk, ability: jail, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: The Firefighter clears dousing before the fire
theme: standard
start: night 1
cast: { arsonist: arsonist, firefighter: firefighter, ann: vanilla, bob: vanilla }
steps:
  - act: { by: arsonist, ability: douse, target: ann }
  - next: 2
  - act: { by: arsonist, ability: douse, target: bob }
  - next: 2
  - act: { by: arsonist, ability: ignite }
  - act: { by: firefighter, ability: hose, target: ann }
  - next: 1
  - expect: { dead: [bob] }
---
name: The Firefighter clears tonight's dousing
theme: standard
start: night 1
cast: { arsonist: arsonist, firefighter: firefighter, ann: vanilla }
steps:
  - act: { by: arsonist, ability: douse, target: ann }
  - act: { by: firefighter, ability: hose, target: ann }
  - next: 2
  - act: { by: arsonist, ability: ignite }
  - next: 1
  - expect: { dead: [] }
---
name: An Arsonist burns only their own marks
theme: standard
start: night 1
cast: { arsonist1: arsonist, arsonist2: arsonist, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: arsonist1, ability: douse, target: ann }
  - act: { by: arsonist2, ability: douse, target: bob }
  - next: 2
  - act: { by: arsonist1, ability: ignite }
  - next: 1
  - expect: { dead: [ann] }
---
name: Two Arsonists can mark one player
theme: standard
start: night 1
cast: { arsonist1: arsonist, arsonist2: arsonist, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: arsonist1, ability: douse, target: ann }
  - next: 2
  - act: { by: arsonist2, ability: douse, target: ann }
  - next: 2
  - act: { by: arsonist1, ability: ignite }
  - next: 1
  - expect: { dead: [ann] }
---
name: A blocked Arsonist lights nothing
theme: standard
start: night 1
cast: { arsonist: arsonist, rb: roleblocker, ann: vanilla }
steps:
  - act: { by: arsonist, ability: douse, target: ann }
  - next: 2
  - act: { by: arsonist, ability: ignite }
  - act: { by: rb, ability: block, target: arsonist }
  - next: 1
  - expect: { dead: [] }
---
name: The fire reaches a Commuter
theme: standard
start: night 1
cast: { arsonist: arsonist, commuter: commuter, ann: vanilla, bob: vanilla }
steps:
  - act: { by: arsonist, ability: douse, target: commuter }
  - next: 2
  - act: { by: arsonist, ability: ignite }
  - act: { by: commuter, ability: commute }
  - next: 1
  - expect: { dead: [commuter] }
