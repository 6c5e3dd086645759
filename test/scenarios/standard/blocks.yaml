name: A jailed Cop gets no result
theme: standard
start: night 1
cast: { jk: jailkeeper, cop: cop, goon: goon }
steps:
  - act: { by: jk, ability: jail, target: cop }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: A jail does not keep a Cop out
theme: standard
start: night 1
cast: { jk: jailkeeper, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: jk, ability: jail, target: goon }
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { dead: [], told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: "A rolestop fails orders on its target, who still acts"
theme: standard
start: night 1
cast: { stopper: rolestopper, cop1: cop, cop2: cop, goon: goon }
steps:
  - act: { by: stopper, ability: rolestop, target: cop1 }
  - act: { by: cop1, ability: investigate, target: goon }
  - act: { by: cop2, ability: investigate, target: cop1 }
  - act: { by: goon, ability: kill, target: cop1 }
  - next: 1
  - expect:
      dead: []
      told:
        - { to: cop1, ability: investigate, result: guilty }
        - { to: cop2, ability: investigate, result: no-result }
---
name: An abducted player neither acts nor is reached
theme: standard
start: night 1
cast: { alien: alien, cop1: cop, cop2: cop, goon: goon }
steps:
  - act: { by: alien, ability: abduct, target: cop1 }
  - act: { by: cop1, ability: investigate, target: goon }
  - act: { by: cop2, ability: investigate, target: cop1 }
  - act: { by: goon, ability: kill, target: cop1 }
  - next: 1
  - expect:
      dead: []
      told:
        - { to: cop1, ability: investigate, result: no-result }
        - { to: cop2, ability: investigate, result: no-result }
---
name: A block fails on a rolestopped player
theme: standard
start: night 1
cast: { stopper: rolestopper, rb: roleblocker, cop: cop, goon: goon }
steps:
  - act: { by: stopper, ability: rolestop, target: cop }
  - act: { by: rb, ability: block, target: cop }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: A chain of three blocks ends in a block
theme: standard
start: night 1
cast: { rb1: roleblocker, rb2: roleblocker, rb3: roleblocker, cop: cop, goon: goon }
steps:
  - act: { by: rb1, ability: block, target: rb2 }
  - act: { by: rb2, ability: block, target: rb3 }
  - act: { by: rb3, ability: block, target: cop }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: A block fails on a Commuter
theme: standard
start: night 1
cast: { rb: roleblocker, commuter: commuter, goon: goon, ann: vanilla }
steps:
  - act: { by: commuter, ability: commute }
  - act: { by: rb, ability: block, target: commuter }
  - act: { by: goon, ability: kill, target: commuter }
  - next: 1
  - expect: { dead: [] }
---
name: A Commuter who stays home can be killed
theme: standard
start: night 1
cast: { commuter: commuter, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: commuter, ability: commute, target: ann }
    refused: true
  - act: { by: goon, ability: kill, target: commuter }
  - next: 1
  - expect: { dead: [commuter] }
---
name: "A block on an Ascetic fails, and a kill does not"
theme: standard
start: night 1
cast: { cop: ascetic+cop, rb: roleblocker, doc: doctor, goon: goon }
steps:
  - act: { by: rb, ability: block, target: cop }
  - act: { by: doc, ability: protect, target: cop }
  - act: { by: goon, ability: kill, target: cop }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { dead: [cop], told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: Passives cannot be blocked
theme: standard
start: night 1
cast: { rb: roleblocker, bp: bulletproof, goon: goon, ann: vanilla }
steps:
  - act: { by: rb, ability: block, target: bp }
  - act: { by: goon, ability: kill, target: bp }
  - next: 1
  - expect: { dead: [] }
---
name: A jail that is blocked protects nobody
theme: standard
start: night 1
cast: { rb: roleblocker, jk: jailkeeper, goon: goon, ann: vanilla }
steps:
  - act: { by: rb, ability: block, target: jk }
  - act: { by: jk, ability: jail, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: A jailed Roleblocker blocks nobody
theme: standard
start: night 1
cast: { rb: roleblocker, jk: jailkeeper, cop: cop, goon: goon }
steps:
  - act: { by: jk, ability: jail, target: rb }
  - act: { by: rb, ability: block, target: cop }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: A blocked Rolestopper stops nothing
theme: standard
start: night 1
cast: { rb: roleblocker, stopper: rolestopper, goon: goon, ann: vanilla }
steps:
  - act: { by: rb, ability: block, target: stopper }
  - act: { by: stopper, ability: rolestop, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: Two Rolestoppers on one player both hold
theme: standard
start: night 1
cast: { stopper1: rolestopper, stopper2: rolestopper, goon: goon, ann: vanilla }
steps:
  - act: { by: stopper1, ability: rolestop, target: ann }
  - act: { by: stopper2, ability: rolestop, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
---
name: A blocked player is told nothing unless they asked a question
theme: standard
start: night 1
cast: { rb: roleblocker, doc: doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: rb, ability: block, target: doc }
  - act: { by: doc, ability: protect, target: ann }
  - next: 1
  - expect: { notTold: [doc], heard: { doc: [] } }
---
name: An empowered kill cannot be blocked or moved
theme: standard
start: night 1
cast:
  empowerer: empowerer
  rb: roleblocker
  bus: bus-driver
  rod: lightning-rod
  goon: goon
  ann: vanilla
  bob: vanilla
steps:
  - act: { by: empowerer, ability: empower, target: goon }
  - act: { by: rb, ability: block, target: goon }
  - act: { by: bus, ability: swap, targets: [ann, bob] }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: A blocked Empowerer empowers nobody
theme: standard
start: night 1
cast: { empowerer: empowerer, rb1: roleblocker, rb2: roleblocker, cop: cop, goon: goon }
steps:
  - act: { by: rb1, ability: block, target: empowerer }
  - act: { by: empowerer, ability: empower, target: cop }
  - act: { by: rb2, ability: block, target: cop }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: An empowered order can still fail
theme: standard
start: night 1
cast: { empowerer: empowerer, stopper: rolestopper, cop: cop, goon: goon }
steps:
  - act: { by: empowerer, ability: empower, target: cop }
  - act: { by: stopper, ability: rolestop, target: goon }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: A strong-willed order is neither blocked nor moved
theme: standard
start: night 1
cast: { cop: strong-willed cop, rb: roleblocker, bus: bus-driver, goon: goon, ann: vanilla }
steps:
  - act: { by: rb, ability: block, target: cop }
  - act: { by: bus, ability: swap, targets: [goon, ann] }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
