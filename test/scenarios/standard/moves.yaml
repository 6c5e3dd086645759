name: "A swap moves orders both ways, and tells nobody"
theme: standard
start: night 1
cast: { bus: bus-driver, cop: cop, watcher: watcher, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: bus, ability: swap, targets: [goon, ann] }
  - act: { by: cop, ability: investigate, target: ann }
  - act: { by: watcher, ability: watch, target: bob }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }], notTold: [goon, ann, bus] }
---
name: "A Bus Driver may swap themself, but needs two different players"
theme: standard
start: night 1
cast: { bus: bus-driver, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: bus, ability: swap, targets: [ann, ann] }
    refused: true
  - act: { by: bus, ability: swap, target: ann }
    refused: true
  - act: { by: bus, ability: swap, targets: [bus, ann] }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [bus] }
---
name: A moved team kill can kill a teammate
theme: standard
start: night 1
cast: { bus: bus-driver, goon1: goon, goon2: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: bus, ability: swap, targets: [ann, goon2] }
  - act: { by: goon1, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [goon2] }
---
name: An order may end on its own user
theme: standard
start: night 1
cast: { bus: bus-driver, doc: doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: bus, ability: swap, targets: [doc, ann] }
  - act: { by: doc, ability: protect, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
---
name: A swap moves a block
theme: standard
start: night 1
cast: { bus: bus-driver, rb: roleblocker, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: bus, ability: swap, targets: [ann, cop] }
  - act: { by: rb, ability: block, target: ann }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: A swap with a Commuter fails
theme: standard
start: night 1
cast: { bus: bus-driver, commuter: commuter, goon: goon, ann: vanilla }
steps:
  - act: { by: commuter, ability: commute }
  - act: { by: bus, ability: swap, targets: [commuter, ann] }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: "A swap with an Ascetic fails, but still visits"
theme: standard
start: night 1
cast: { bus: bus-driver, ascetic: ascetic, tracker: tracker, goon: goon, ann: vanilla }
steps:
  - act: { by: bus, ability: swap, targets: [ascetic, ann] }
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: tracker, ability: track, target: bus }
  - next: 1
  - expect: { dead: [ann], told: [{ to: tracker, ability: track, result: [ascetic, ann] }] }
---
name: A redirected target passes through the swap
theme: standard
start: night 1
cast: { bus: bus-driver, redirector: redirector, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: bus, ability: swap, targets: [bob, cy] }
  - act: { by: redirector, ability: redirect, targets: [goon, bob] }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [cy] }
---
name: A swap moves the Redirector's own order
theme: standard
start: night 1
cast: { bus: bus-driver, redirector: redirector, vig: vigilante, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: bus, ability: swap, targets: [vig, ann] }
  - act: { by: redirector, ability: redirect, targets: [ann, bob] }
  - act: { by: vig, ability: shoot, target: cy }
  - next: 1
  - expect: { dead: [bob] }
---
name: A redirect moves every order of its target
theme: standard
start: night 1
cast: { redirector: redirector, cop: cop@mafia, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: redirector, ability: redirect, targets: [cop, bob] }
  - act: { by: cop, ability: investigate, target: ann }
  - act: { by: cop, ability: kill, target: cy }
  - next: 1
  - expect: { dead: [bob] }
---
name: A redirect moves only the first of two targets
theme: standard
start: night 1
cast: { redirector: redirector, bus: bus-driver, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: redirector, ability: redirect, targets: [bus, cy] }
  - act: { by: bus, ability: swap, targets: [ann, bob] }
  - act: { by: goon, ability: kill, target: bob }
  - next: 1
  - expect: { dead: [cy] }
---
name: A swap fails when both of its targets end on one player
theme: standard
start: night 1
cast: { redirector: redirector, bus: bus-driver, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: redirector, ability: redirect, targets: [bus, bob] }
  - act: { by: bus, ability: swap, targets: [ann, bob] }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: "A Redirector may send an order to themself, but not redirect themself"
theme: standard
start: night 1
cast: { redirector: redirector, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: redirector, ability: redirect, targets: [redirector, ann] }
    refused: true
  - act: { by: redirector, ability: redirect, targets: [goon, redirector] }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [redirector] }
---
name: The second player of a redirect is no target
theme: standard
start: night 1
cast: { redirector: redirector, pgo: paranoid-gun-owner, stopper: rolestopper, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: redirector, ability: redirect, targets: [cop, pgo] }
  - act: { by: cop, ability: investigate, target: ann }
  - next: 1
  - expect: { dead: [cop] }
---
name: A redirected block lands on the new player
theme: standard
start: night 1
cast: { redirector: redirector, rb: roleblocker, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: redirector, ability: redirect, targets: [rb, cop] }
  - act: { by: rb, ability: block, target: ann }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: A blocked Redirector moves nothing
theme: standard
start: night 1
cast: { redirector: redirector, rb: roleblocker, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: rb, ability: block, target: redirector }
  - act: { by: redirector, ability: redirect, targets: [goon, bob] }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: An order with no target never moves
theme: standard
start: night 1
cast: { witch: witch, veteran: veteran, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: witch, ability: control, targets: [veteran, ann] }
  - act: { by: veteran, ability: alert }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann, witch] }
---
name: The Witch controls a kill
theme: standard
start: night 1
cast: { witch: witch, vig: vigilante, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: witch, ability: control, targets: [vig, bob] }
  - act: { by: vig, ability: shoot, target: ann }
  - next: 1
  - expect: { dead: [bob] }
---
name: The Deflector passes a kill and a question on
theme: standard
start: night 1
cast: { deflector: deflector, cop: cop, miller: miller, goon: goon }
steps:
  - act: { by: deflector, ability: deflect, target: miller }
  - act: { by: goon, ability: kill, target: deflector }
  - act: { by: cop, ability: investigate, target: deflector }
  - next: 1
  - expect: { dead: [miller], told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: A deflected kill passes through the swap
theme: standard
start: night 1
cast: { deflector: deflector, bus: bus-driver, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: deflector, ability: deflect, target: ann }
  - act: { by: bus, ability: swap, targets: [bob, cy] }
  - act: { by: goon, ability: kill, target: deflector }
  - next: 1
  - expect: { dead: [ann] }
  - next: 1
  - act: { by: deflector, ability: deflect, target: bob }
  - act: { by: bus, ability: swap, targets: [bob, cy] }
  - act: { by: goon, ability: kill, target: deflector }
  - next: 1
  - expect: { dead: [ann, bob] }
---
name: The Lightning Rod draws everyone's orders
theme: standard
start: night 1
cast: { rod: lightning-rod, cop: cop, miller: miller, goon: goon, ann: vanilla }
steps:
  - act: { by: rod, ability: attract }
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: cop, ability: investigate, target: miller }
  - next: 1
  - expect: { dead: [rod], told: [{ to: cop, ability: investigate, result: innocent }] }
---
name: The Lightning Rod does not draw its own order
theme: standard
start: night 1
cast: { rod: multitasking lightning-rod+cop, goon: goon, ann: vanilla }
steps:
  - act: { by: rod, ability: attract }
  - act: { by: rod, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: rod, ability: investigate, result: guilty }] }
---
name: The Lightning Rod does not draw a strong-willed order
theme: standard
start: night 1
cast: { rod: lightning-rod, vig: strong-willed vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: rod, ability: attract }
  - act: { by: vig, ability: shoot, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: A moved order fails on the Commuter where it ends
theme: standard
start: night 1
cast: { witch: witch, commuter: commuter, goon: goon, ann: vanilla }
steps:
  - act: { by: commuter, ability: commute }
  - act: { by: witch, ability: control, targets: [goon, commuter] }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
---
name: A kill that is moved off a Commuter works
theme: standard
start: night 1
cast: { witch: witch, commuter: commuter, goon: goon, ann: vanilla }
steps:
  - act: { by: commuter, ability: commute }
  - act: { by: witch, ability: control, targets: [goon, ann] }
  - act: { by: goon, ability: kill, target: commuter }
  - next: 1
  - expect: { dead: [ann] }
