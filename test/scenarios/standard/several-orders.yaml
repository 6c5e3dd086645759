name: "A combined order goes under the first ability, and answers under each"
theme: standard
start: night 1
cast: { both: combined cop+tracker, follower: follower, goon: goon, ann: vanilla }
steps:
  - act: { by: both, ability: track, target: goon }
    refused: true
  - act: { by: both, ability: investigate, target: goon }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect:
      told:
        - { to: both, ability: investigate, result: guilty }
        - { to: both, ability: track, result: [ann] }
---
name: Each part of a combined order has its own kind
theme: standard
start: night 1
cast: { both: combined cop+doctor, voyeur: voyeur, goon: goon, ann: vanilla }
steps:
  - act: { by: both, ability: investigate, target: ann }
  - act: { by: voyeur, ability: peek, target: ann }
  - next: 1
  - expect: { told: [{ to: voyeur, ability: peek, result: [investigative, protective] }] }
---
name: The parts of a combined order never affect each other
theme: standard
start: night 1
cast: { a: combined rolestopper+cop, b: combined doctor+vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: a, ability: rolestop, target: goon }
  - act: { by: b, ability: protect, target: ann }
  - next: 1
  - expect: { told: [{ to: a, ability: investigate, result: guilty }], dead: [ann] }
---
name: Each part of a combined order is judged by itself
theme: standard
start: night 1
cast: { both: combined cop+vigilante, ascetic: ascetic, goon: goon, ann: vanilla }
steps:
  - act: { by: both, ability: investigate, target: ascetic }
  - next: 1
  - expect: { dead: [ascetic], told: [{ to: both, ability: investigate, result: no-result }] }
---
name: A block stops every part of a combined order
theme: standard
start: night 1
cast: { both: combined cop+vigilante, rb: roleblocker, goon: goon, ann: vanilla }
steps:
  - act: { by: both, ability: investigate, target: ann }
  - act: { by: rb, ability: block, target: both }
  - next: 1
  - expect: { dead: [], told: [{ to: both, ability: investigate, result: no-result }] }
---
name: A multitasking player gives all of their orders
theme: standard
start: night 1
cast: { both: multitasking cop+vigilante, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: both, ability: investigate, target: goon }
  - act: { by: both, ability: shoot, target: ann }
  - next: 1
  - expect: { dead: [ann], told: [{ to: both, ability: investigate, result: guilty }] }
---
name: An activated passive works only on a night when it is ordered
theme: standard
start: night 1
cast: { bp: activated bulletproof, rb: roleblocker, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: bp, ability: activate }
  - act: { by: rb, ability: block, target: bp }
  - act: { by: goon, ability: kill, target: bp }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: goon, ability: kill, target: bp }
  - next: 1
  - expect: { dead: [bp] }
---
name: Activating is not the one order
theme: standard
start: night 1
cast: { cop: activated cop+bulletproof, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: goon }
  - act: { by: cop, ability: activate }
  - act: { by: goon, ability: kill, target: cop }
  - next: 1
  - expect: { dead: [], told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: "N-shot limits the activations, not the kills stopped"
theme: standard
start: night 1
cast: { bp: 1-shot activated bulletproof, vig: vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: bp, ability: activate }
  - act: { by: goon, ability: kill, target: bp }
  - act: { by: vig, ability: shoot, target: bp }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: bp, ability: activate }
    refused: true
---
name: An activated Ascetic turns away a block
theme: standard
start: night 1
cast: { cop: cop+activated ascetic, rb: roleblocker, goon: goon }
steps:
  - act: { by: cop, ability: activate }
  - act: { by: cop, ability: investigate, target: goon }
  - act: { by: rb, ability: block, target: cop }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: An activated Godfather reads innocent only on that night
theme: standard
start: night 1
cast: { gf: activated godfather, cop: cop, ann: vanilla }
steps:
  - act: { by: gf, ability: activate }
  - act: { by: cop, ability: investigate, target: gf }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: innocent }] }
  - next: 1
  - act: { by: cop, ability: investigate, target: gf }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: An announcing order that fails or is blocked is not noticed
theme: standard
start: night 1
cast: { a: announcing visitor, b: loud visitor, ascetic: ascetic, rb: roleblocker, goon: goon, ann: vanilla }
steps:
  - act: { by: a, ability: visit, target: ascetic }
  - act: { by: b, ability: visit, target: ann }
  - act: { by: rb, ability: block, target: b }
  - next: 1
  - expect: { notTold: [ascetic, ann] }
---
name: An announcing kill is noticed even when it is stopped
theme: standard
start: night 1
cast: { vig: announcing vigilante, bp: bulletproof, goon: goon }
steps:
  - act: { by: vig, ability: shoot, target: bp }
  - next: 1
  - expect: { dead: [], told: [{ to: bp, ability: shoot, result: true }] }
---
name: "Loud players are named in one list, to the player reached"
theme: standard
start: night 1
cast: { a: loud cop, b: loud cop, bus: bus-driver, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: a, ability: investigate, target: ann }
  - act: { by: b, ability: investigate, target: ann }
  - act: { by: bus, ability: swap, targets: [ann, bob] }
  - next: 1
  - expect: { told: [{ to: bob, ability: investigate, result: [a, b] }], notTold: [ann] }
---
name: The day modifier makes day orders of a question and a shot
theme: standard
cast: { cop: day role-cop, vig: day power-role-killer, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cop, ability: inspect, target: vig }
  - expect: { told: [{ to: cop, ability: inspect, result: power-role-killer }] }
  - act: { by: vig, ability: shoot, target: cop }
  - expect: { dead: [cop] }
  - next: 1
  - act: { by: vig, ability: shoot, target: bob }
    refused: true
---
name: A day Desperado who is wrong dies at once
theme: standard
cast: { desperado: day desperado, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: desperado, ability: shoot, target: ann }
  - expect: { dead: [desperado] }
---
name: A flipless elimination reveals nothing
theme: standard
cast: { shy: flipless cop, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: shy }
  - next: 1
  - expect: { revealed: { shy: nothing } }
---
name: A combined Jailkeeper and Vigilante shoots through their own jail
theme: standard
start: night 1
cast: { both: combined jailkeeper+vigilante, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: both, ability: jail, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: A combined Watcher does not see their own other part
theme: standard
start: night 1
cast: { both: combined watcher+doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: both, ability: watch, target: ann }
  - next: 1
  - expect: { told: [{ to: both, ability: watch, result: [] }] }
---
name: A moved combined order moves in every part
theme: standard
start: night 1
cast: { both: combined cop+vigilante, bus: bus-driver, miller: miller, goon: goon, ann: vanilla }
steps:
  - act: { by: both, ability: investigate, target: ann }
  - act: { by: bus, ability: swap, targets: [ann, miller] }
  - next: 1
  - expect: { dead: [miller], told: [{ to: both, ability: investigate, result: guilty }] }
---
name: A 1-shot combined order is spent as one
theme: standard
start: night 1
cast: { both: 1-shot combined cop+doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: both, ability: investigate, target: ann }
  - next: 2
  - act: { by: both, ability: investigate, target: ann }
    refused: true
  - act: { by: both, ability: protect, target: ann }
    refused: true
---
name: A multitasking Arsonist douses and ignites in one night
theme: standard
start: night 1
cast: { arsonist: multitasking arsonist, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: arsonist, ability: douse, target: ann }
  - act: { by: arsonist, ability: ignite }
  - next: 1
  - expect: { dead: [ann] }
---
name: An activated Paranoid Gun Owner shoots only when ready
theme: standard
start: night 1
cast: { pgo: activated paranoid-gun-owner, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: pgo }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: pgo, ability: activate }
  - act: { by: cop, ability: investigate, target: pgo }
  - next: 1
  - expect: { dead: [cop] }
---
name: An activated Strongman gets through a Doctor
theme: standard
start: night 1
cast: { strongman: activated strongman, doc: doctor, ann: vanilla, bob: vanilla }
steps:
  - act: { by: strongman, ability: kill, target: ann }
  - act: { by: doc, ability: protect, target: ann }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: strongman, ability: activate }
  - act: { by: strongman, ability: kill, target: ann }
  - act: { by: doc, ability: protect, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: An activated passive is off by day
theme: standard
start: night 1
cast: { bp: activated bulletproof, dayvig: day-vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: bp, ability: activate }
  - next: 1
  - act: { by: dayvig, ability: shoot, target: bp }
  - expect: { dead: [bp] }
---
name: A loud Cop who names a Cop leaves that Cop's answer alone
theme: standard
start: night 1
cast: { a: loud cop, b: cop, goon: goon }
steps:
  - act: { by: a, ability: investigate, target: b }
  - act: { by: b, ability: investigate, target: goon }
  - next: 1
  - expect:
      told:
        - { to: b, ability: investigate, result: guilty }
        - { to: b, ability: investigate, result: [a] }
---
name: A 1-shot Day Cop asks once in the game
theme: standard
cast: { cop: 1-shot day-cop, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: ann }
  - next: 2
  - act: { by: cop, ability: investigate, target: bob }
    refused: true
---
name: A day Coroner examines last night's victim at once
theme: standard
start: night 1
cast: { coroner: day coroner, doc: doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: goon, ability: kill, target: doc }
  - next: 1
  - act: { by: coroner, ability: autopsy, target: doc }
  - expect: { told: [{ to: coroner, ability: autopsy, result: doctor }] }
---
name: A day Jack of All Trades keeps the other trades for the night
theme: standard
cast: { joat: day jack-of-all-trades, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: joat, ability: investigate, target: goon }
  - expect: { told: [{ to: joat, ability: investigate, result: guilty }] }
  - act: { by: joat, ability: block, target: goon }
    refused: true
  - act: { by: joat, ability: shoot, target: bob }
  - expect: { dead: [bob] }
  - next: 1
  - act: { by: joat, ability: block, target: goon }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [bob] }
