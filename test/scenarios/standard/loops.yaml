name: "Two Roleblockers who block each other both visit, and lose their other orders"
theme: standard
start: night 1
cast: { a: roleblocker@mafia, b: roleblocker, tracker: tracker, ann: vanilla }
steps:
  - act: { by: a, ability: block, target: b }
  - act: { by: b, ability: block, target: a }
  - act: { by: a, ability: kill, target: ann }
  - act: { by: tracker, ability: track, target: a }
  - next: 1
  - expect: { dead: [], told: [{ to: tracker, ability: track, result: [b] }] }
---
name: In a ring of three every block holds
theme: standard
start: night 1
cast: { a: roleblocker@mafia, b: roleblocker@werewolf, c: roleblocker, watcher: watcher, ann: vanilla, bob: vanilla }
steps:
  - act: { by: a, ability: block, target: b }
  - act: { by: b, ability: block, target: c }
  - act: { by: c, ability: block, target: a }
  - act: { by: a, ability: kill, target: ann }
  - act: { by: b, ability: kill, target: bob }
  - act: { by: watcher, ability: watch, target: a }
  - next: 1
  - expect: { dead: [], told: [{ to: watcher, ability: watch, result: [c] }] }
---
name: A block from outside breaks a loop
theme: standard
start: night 1
cast: { a: roleblocker@mafia, b: roleblocker, c: roleblocker, ann: vanilla }
steps:
  - act: { by: a, ability: block, target: b }
  - act: { by: b, ability: block, target: a }
  - act: { by: c, ability: block, target: b }
  - act: { by: a, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: Two Jailkeepers who jail each other are both safe
theme: standard
start: night 1
cast: { jk1: jailkeeper, jk2: jailkeeper, vig: vigilante, goon: goon }
steps:
  - act: { by: jk1, ability: jail, target: jk2 }
  - act: { by: jk2, ability: jail, target: jk1 }
  - act: { by: goon, ability: kill, target: jk1 }
  - act: { by: vig, ability: shoot, target: jk2 }
  - next: 1
  - expect: { dead: [] }
---
name: In a loop a block beats an abduction
theme: standard
start: night 1
cast: { rb: roleblocker, alien: alien, goon: goon, ann: vanilla }
steps:
  - act: { by: rb, ability: block, target: alien }
  - act: { by: alien, ability: abduct, target: rb }
  - act: { by: goon, ability: kill, target: rb }
  - next: 1
  - expect: { dead: [rb] }
---
name: In a loop a jail beats a rolestop
theme: standard
start: night 1
cast: { jk: jailkeeper, stopper: rolestopper, cop: cop, goon: goon }
steps:
  - act: { by: jk, ability: jail, target: stopper }
  - act: { by: stopper, ability: rolestop, target: jk }
  - act: { by: cop, ability: investigate, target: jk }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: innocent }] }
---
name: In a loop a block beats a redirect
theme: standard
start: night 1
cast: { rb: roleblocker, redirector: redirector, cop: cop, goon: goon }
steps:
  - act: { by: rb, ability: block, target: redirector }
  - act: { by: redirector, ability: redirect, targets: [rb, cop] }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: In a loop a swap beats a block
theme: standard
start: night 1
cast: { bus: bus-driver, rb: roleblocker, cop: cop, goon: goon }
steps:
  - act: { by: bus, ability: swap, targets: [bus, cop] }
  - act: { by: rb, ability: block, target: bus }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: In a loop an empowerment beats a block
theme: standard
start: night 1
cast: { empowerer: empowerer, rb: roleblocker@mafia, jk: jailkeeper, ann: vanilla }
steps:
  - act: { by: empowerer, ability: empower, target: rb }
  - act: { by: rb, ability: block, target: empowerer }
  - act: { by: jk, ability: jail, target: rb }
  - act: { by: rb, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: A Rolestopper who guards themself beats no block
theme: standard
start: night 1
cast: { stopper: self-targeting rolestopper, rb: roleblocker, goon: goon, ann: vanilla }
steps:
  - act: { by: stopper, ability: rolestop, target: stopper }
  - act: { by: rb, ability: block, target: stopper }
  - act: { by: goon, ability: kill, target: stopper }
  - next: 1
  - expect: { dead: [stopper] }
---
name: The Lightning Rod draws a block that comes too late to stop it
theme: standard
start: night 1
cast: { rod: lightning-rod, rb: roleblocker, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: rod, ability: attract }
  - act: { by: rb, ability: block, target: ann }
  - act: { by: goon, ability: kill, target: bob }
  - next: 1
  - expect: { dead: [rod] }
---
name: A Roleblocker who is turned on themself loses their other orders
theme: standard
start: night 1
cast: { rb: roleblocker@mafia, deflector: deflector, witch: witch, ann: vanilla, bob: vanilla }
steps:
  - act: { by: witch, ability: control, targets: [rb, rb] }
  - act: { by: rb, ability: block, target: ann }
  - act: { by: rb, ability: kill, target: bob }
  - next: 1
  - expect: { dead: [] }
