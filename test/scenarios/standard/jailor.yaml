name: "The prisoner is blocked and safe, for one night"
theme: standard
cast: { jailor: jailor, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: jailor, ability: imprison, target: cop }
  - next: 1
  - act: { by: cop, ability: investigate, target: goon }
  - act: { by: goon, ability: kill, target: cop }
  - next: 1
  - expect: { dead: [], told: [{ to: cop, ability: investigate, result: no-result }] }
  - next: 1
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: The prisoner can be changed or let go until dusk
theme: standard
cast: { jailor: 1-shot jailor, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: jailor, ability: imprison, target: cop }
  - withdraw: { by: jailor, ability: imprison }
  - next: 1
  - act: { by: jailor, ability: execute }
    refused: true
  - act: { by: jailor, ability: imprison, target: cop }
    refused: true
  - next: 1
  - act: { by: jailor, ability: imprison, target: cop }
  - act: { by: jailor, ability: imprison, target: ann }
  - next: 1
  - act: { by: jailor, ability: execute }
  - next: 1
  - expect: { dead: [ann] }
  - act: { by: jailor, ability: imprison, target: cop }
    refused: true
---
name: An imprisonment lapses if the prisoner is voted out
theme: standard
cast: { jailor: jailor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: jailor, ability: imprison, target: bob }
  - vote: { by: ann, target: bob }
  - next: 1
  - act: { by: jailor, ability: execute }
    refused: true
---
name: An imprisonment lapses if the Jailor is voted out
theme: standard
cast: { jailor: jailor, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: jailor, ability: imprison, target: cop }
  - vote: { by: ann, target: jailor }
  - next: 1
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: An imprisonment blocks a commute
theme: standard
cast: { jailor: jailor, commuter: commuter, cop: cop, goon: goon }
steps:
  - act: { by: jailor, ability: imprison, target: commuter }
  - next: 1
  - act: { by: commuter, ability: commute }
  - act: { by: cop, ability: investigate, target: commuter }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: innocent }] }
---
name: "A blocked Jailor keeps the prisoner, but cannot execute"
theme: standard
cast: { jailor: jailor, rb: roleblocker, cop: cop, goon: goon }
steps:
  - act: { by: jailor, ability: imprison, target: cop }
  - next: 1
  - act: { by: jailor, ability: execute }
  - act: { by: rb, ability: block, target: jailor }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { dead: [], told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: "Nothing moves an execution, and bulletproof does not stop it"
theme: standard
cast: { jailor: jailor, bus: bus-driver, bp: bulletproof, goon: goon, ann: vanilla }
steps:
  - act: { by: jailor, ability: imprison, target: bp }
  - next: 1
  - act: { by: jailor, ability: execute }
  - act: { by: bus, ability: swap, targets: [bp, ann] }
  - next: 1
  - expect: { dead: [bp] }
---
name: The Jailor makes no visit
theme: standard
cast: { jailor: jailor, tracker: tracker, pgo: paranoid-gun-owner, goon: goon }
steps:
  - act: { by: jailor, ability: imprison, target: pgo }
  - next: 1
  - act: { by: jailor, ability: execute }
  - act: { by: tracker, ability: track, target: jailor }
  - next: 1
  - expect: { dead: [pgo], told: [{ to: tracker, ability: track, result: [] }] }
---
name: An execution is a kill order to a Bomb and a Detective
theme: standard
cast: { jailor: jailor, detective: detective, bomb: bomb, goon: goon, ann: vanilla }
steps:
  - act: { by: jailor, ability: imprison, target: bomb }
  - next: 1
  - act: { by: jailor, ability: execute }
  - act: { by: detective, ability: check, target: jailor }
  - next: 1
  - expect: { dead: [bomb, jailor], told: [{ to: detective, ability: check, result: true }] }
---
name: "The Jailor's talk is no private chat, and names nobody"
theme: standard
cast: { jailor: jailor, pt-cop: pt-cop, analyst: traffic-analyst, goon: goon, ann: vanilla }
steps:
  - act: { by: jailor, ability: imprison, target: ann }
  - next: 1
  - expect: { chats: { cell: [jailor, ann] }, knows: { ann: { jailor: nothing } } }
  - act: { by: pt-cop, ability: check, target: ann }
  - act: { by: analyst, ability: check, target: jailor }
  - next: 1
  - expect:
      told:
        - { to: pt-cop, ability: check, result: false }
        - { to: analyst, ability: check, result: false }
      chats: { cell: [] }
---
name: An empowered prisoner acts
theme: standard
cast: { jailor: jailor, empowerer: empowerer, cop: cop, goon: goon }
steps:
  - act: { by: jailor, ability: imprison, target: cop }
  - next: 1
  - act: { by: empowerer, ability: empower, target: cop }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
---
name: A macho prisoner is not safe
theme: standard
cast: { jailor: jailor, macho: macho vanilla, goon: goon, ann: vanilla }
steps:
  - act: { by: jailor, ability: imprison, target: macho }
  - next: 1
  - act: { by: goon, ability: kill, target: macho }
  - next: 1
  - expect: { dead: [macho] }
---
name: An imprisonment works on an Ascetic
theme: standard
cast: { jailor: jailor, cop: ascetic+cop, goon: goon }
steps:
  - act: { by: jailor, ability: imprison, target: cop }
  - next: 1
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: A rolestop and a guard do not stop an execution
theme: standard
cast: { jailor: jailor, stopper: rolestopper, bg: bodyguard, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: jailor, ability: imprison, target: ann }
  - next: 1
  - act: { by: jailor, ability: execute }
  - act: { by: stopper, ability: rolestop, target: ann }
  - next: 1
  - expect: { dead: [ann] }
  - act: { by: jailor, ability: imprison, target: bob }
  - next: 1
  - act: { by: jailor, ability: execute }
  - act: { by: bg, ability: guard, target: bob }
  - next: 1
  - expect: { dead: [ann, bob] }
---
name: An execution fails on a prisoner who commutes despite the jail
theme: standard
cast: { jailor: jailor, commuter: strong-willed commuter, goon: goon }
steps:
  - act: { by: jailor, ability: imprison, target: commuter }
  - next: 1
  - act: { by: commuter, ability: commute }
  - act: { by: jailor, ability: execute }
  - next: 1
  - expect: { dead: [] }
---
name: "A prisoner cannot carry the team's kill, but a teammate can"
theme: standard
cast: { jailor: jailor, goon1: goon, goon2: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: jailor, ability: imprison, target: goon1 }
  - next: 1
  - act: { by: goon1, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
  - act: { by: jailor, ability: imprison, target: goon1 }
  - next: 1
  - act: { by: goon1, ability: kill, target: ann, carrier: goon2 }
  - next: 1
  - expect: { dead: [ann] }
---
name: An imprisonment outlasts a Jailor who is killed that night
theme: standard
cast: { jailor: jailor, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: jailor, ability: imprison, target: cop }
  - next: 1
  - act: { by: cop, ability: investigate, target: goon }
  - act: { by: goon, ability: kill, target: jailor }
  - next: 1
  - expect: { dead: [jailor], told: [{ to: cop, ability: investigate, result: no-result }] }
