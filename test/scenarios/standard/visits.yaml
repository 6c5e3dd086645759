name: The Tracker sees an own order and the team's kill
theme: standard
start: night 1
cast: { tracker: tracker, framer: framer, ann: vanilla, bob: vanilla }
steps:
  - act: { by: framer, ability: frame, target: ann }
  - act: { by: framer, ability: kill, target: bob }
  - act: { by: tracker, ability: track, target: framer }
  - next: 1
  - expect: { told: [{ to: tracker, ability: track, result: [ann, bob] }] }
---
name: "A Bus Driver visits both players, and a Redirector only the first"
theme: standard
start: night 1
cast:
  tracker1: tracker
  tracker2: tracker
  bus: bus-driver
  redirector: redirector
  goon: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
steps:
  - act: { by: bus, ability: swap, targets: [ann, bob] }
  - act: { by: redirector, ability: redirect, targets: [cy, dee] }
  - act: { by: tracker1, ability: track, target: bus }
  - act: { by: tracker2, ability: track, target: redirector }
  - next: 1
  - expect:
      told:
        - { to: tracker1, ability: track, result: [ann, bob] }
        - { to: tracker2, ability: track, result: [cy] }
---
name: "Watchers see each other, but not themselves"
theme: standard
start: night 1
cast: { watcher1: watcher, watcher2: watcher, visitor: visitor, goon: goon, ann: vanilla }
steps:
  - act: { by: watcher1, ability: watch, target: ann }
  - act: { by: watcher2, ability: watch, target: ann }
  - act: { by: visitor, ability: visit, target: ann }
  - next: 1
  - expect: { told: [{ to: watcher1, ability: watch, result: [watcher2, visitor] }], notTold: [visitor, ann] }
---
name: The Role Watcher gets each visiting role once
theme: standard
start: night 1
cast: { eye: role-watcher, cop1: cop, cop2: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: eye, ability: stake-out, target: ann }
  - act: { by: cop1, ability: investigate, target: ann }
  - act: { by: cop2, ability: investigate, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { told: [{ to: eye, ability: stake-out, result: [cop, vanilla] }] }
---
name: The Voyeur gets each kind of visit once
theme: standard
start: night 1
cast:
  voyeur: voyeur
  cop1: cop
  cop2: cop
  doc: doctor
  rb: roleblocker
  redirector: redirector
  visitor: visitor
  goon: goon
  ann: vanilla
  bob: vanilla
steps:
  - act: { by: voyeur, ability: peek, target: ann }
  - act: { by: cop1, ability: investigate, target: ann }
  - act: { by: cop2, ability: investigate, target: ann }
  - act: { by: doc, ability: protect, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: rb, ability: block, target: ann }
  - act: { by: redirector, ability: redirect, targets: [ann, bob] }
  - act: { by: visitor, ability: visit, target: ann }
  - next: 1
  - expect:
      told: [{ to: voyeur, ability: peek, result: [investigative, protective, killing, blocking, moving, other] }]
---
name: "A kind follows the role, not what the order does"
theme: standard
start: night 1
cast:
  a: follower
  b: follower
  c: follower
  d: follower
  cpr: cpr-doctor
  jk: jailkeeper
  poisoner: poisoner
  empowerer: empowerer
  goon: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
steps:
  - act: { by: cpr, ability: resuscitate, target: ann }
  - act: { by: jk, ability: jail, target: bob }
  - act: { by: poisoner, ability: poison, target: cy }
  - act: { by: empowerer, ability: empower, target: dee }
  - act: { by: a, ability: follow, target: cpr }
  - act: { by: b, ability: follow, target: jk }
  - act: { by: c, ability: follow, target: poisoner }
  - act: { by: d, ability: follow, target: empowerer }
  - next: 1
  - expect:
      told:
        - { to: a, ability: follow, result: [protective] }
        - { to: b, ability: follow, result: [blocking] }
        - { to: c, ability: follow, result: [killing] }
        - { to: d, ability: follow, result: [other] }
---
name: The Reporter learns whether a player went out
theme: standard
start: night 1
cast:
  reporter1: reporter
  reporter2: reporter
  reporter3: reporter
  visitor: visitor
  commuter: commuter
  veteran: veteran
  goon: goon
  ann: vanilla
steps:
  - act: { by: visitor, ability: visit, target: ann }
  - act: { by: veteran, ability: alert }
  - act: { by: reporter1, ability: report, target: visitor }
  - act: { by: reporter2, ability: report, target: ann }
  - act: { by: reporter3, ability: report, target: veteran }
  - next: 1
  - expect:
      told:
        - { to: reporter1, ability: report, result: true }
        - { to: reporter2, ability: report, result: false }
        - { to: reporter3, ability: report, result: false }
---
name: "The Motion Detector notices coming and going, but not itself"
theme: standard
start: night 1
cast:
  a: motion-detector
  b: motion-detector
  c: motion-detector
  visitor: visitor
  goon: goon
  ann: vanilla
  bob: vanilla
steps:
  - act: { by: visitor, ability: visit, target: ann }
  - act: { by: a, ability: detect, target: visitor }
  - act: { by: b, ability: detect, target: ann }
  - act: { by: c, ability: detect, target: bob }
  - next: 1
  - expect:
      told:
        - { to: a, ability: detect, result: true }
        - { to: b, ability: detect, result: true }
        - { to: c, ability: detect, result: false }
---
name: "An order on the dead visits them, and never moves"
theme: standard
start: night 1
cast: { coroner: coroner, tracker: tracker, rod: lightning-rod, goon: goon, ann: vanilla }
steps:
  - act: { by: goon, ability: kill, target: ann }
  - next: 2
  - act: { by: coroner, ability: autopsy, target: ann }
  - act: { by: rod, ability: attract }
  - next: 1
  - expect: { told: [{ to: coroner, ability: autopsy, result: vanilla }] }
  - next: 1
  - act: { by: coroner, ability: autopsy, target: ann }
  - act: { by: tracker, ability: track, target: coroner }
  - next: 1
  - expect: { told: [{ to: tracker, ability: track, result: [ann] }] }
---
name: No investigation sees a Ninja go out
theme: standard
start: night 1
cast:
  ninja: ninja
  tracker: tracker
  follower: follower
  reporter: reporter
  motion-detector: motion-detector
  ann: vanilla
  bob: vanilla
steps:
  - act: { by: ninja, ability: kill, target: ann }
  - act: { by: tracker, ability: track, target: ninja }
  - act: { by: follower, ability: follow, target: ninja }
  - act: { by: reporter, ability: report, target: ninja }
  - next: 1
  - expect:
      dead: [ann]
      told:
        - { to: tracker, ability: track, result: [] }
        - { to: follower, ability: follow, result: [] }
        - { to: reporter, ability: report, result: false }
  - next: 1
  - act: { by: ninja, ability: kill, target: bob }
  - act: { by: motion-detector, ability: detect, target: ninja }
  - next: 1
  - expect: { told: [{ to: motion-detector, ability: detect, result: false }] }
---
name: No investigation sees a Ninja arrive
theme: standard
start: night 1
cast:
  ninja: ninja
  watcher: watcher
  role-watcher: role-watcher
  voyeur: voyeur
  motion-detector: motion-detector
  ann: vanilla
  bob: vanilla
steps:
  - act: { by: ninja, ability: kill, target: ann }
  - act: { by: watcher, ability: watch, target: ann }
  - act: { by: role-watcher, ability: stake-out, target: ann }
  - act: { by: voyeur, ability: peek, target: ann }
  - next: 1
  - expect:
      told:
        - { to: watcher, ability: watch, result: [role-watcher, voyeur] }
        - { to: role-watcher, ability: stake-out, result: [watcher, voyeur] }
        - { to: voyeur, ability: peek, result: [investigative] }
  - next: 1
  - act: { by: ninja, ability: kill, target: bob }
  - act: { by: motion-detector, ability: detect, target: bob }
  - next: 1
  - expect: { told: [{ to: motion-detector, ability: detect, result: false }] }
---
name: A reaction still finds a Ninja
theme: standard
start: night 1
cast: { ninja: ninja, pgo: paranoid-gun-owner, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: ninja, ability: kill, target: pgo }
  - next: 1
  - expect: { dead: [ninja, pgo] }
---
name: "The dead turn no order away, and shoot no visitor"
theme: standard
cast: { coroner: coroner, pgo: ascetic+paranoid-gun-owner, goon: goon, ann: vanilla }
steps:
  - vote: { by: ann, target: pgo }
  - next: 1
  - act: { by: coroner, ability: autopsy, target: pgo }
  - next: 1
  - expect: { dead: [pgo], told: [{ to: coroner, ability: autopsy, result: ascetic+paranoid-gun-owner }] }
