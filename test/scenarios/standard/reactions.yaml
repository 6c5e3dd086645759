name: "The Paranoid Gun Owner shoots every visitor, and is not safe"
theme: standard
start: night 1
cast:
  pgo: paranoid-gun-owner
  cop: cop
  goon1: goon
  goon2: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
steps:
  - act: { by: cop, ability: investigate, target: pgo }
  - act: { by: goon1, ability: kill, target: pgo }
  - next: 1
  - expect: { dead: [pgo, cop, goon1], told: [{ to: cop, ability: investigate, result: innocent }] }
---
name: "A blocked player provokes no reaction, but one whose order fails does"
theme: standard
start: night 1
cast: { pgo: paranoid-gun-owner+ascetic, cop1: cop, cop2: cop, rb: roleblocker, goon: goon }
steps:
  - act: { by: cop1, ability: investigate, target: pgo }
  - act: { by: cop2, ability: investigate, target: pgo }
  - act: { by: rb, ability: block, target: cop1 }
  - next: 1
  - expect: { dead: [cop2] }
---
name: A Doctor stops a reaction
theme: standard
start: night 1
cast: { pgo: paranoid-gun-owner, cop: cop, doc: doctor, goon: goon }
steps:
  - act: { by: cop, ability: investigate, target: pgo }
  - act: { by: doc, ability: protect, target: cop }
  - next: 1
  - expect: { dead: [] }
---
name: A reaction meets only what the kills have left
theme: standard
start: night 1
cast: { pgo: paranoid-gun-owner, cop: cop, doc: doctor, goon: goon }
steps:
  - act: { by: cop, ability: investigate, target: pgo }
  - act: { by: doc, ability: protect, target: cop }
  - act: { by: goon, ability: kill, target: cop }
  - next: 1
  - expect: { dead: [cop] }
---
name: "A guard takes a reaction, and strikes nobody for it"
theme: standard
start: night 1
cast: { pgo: paranoid-gun-owner, cop: cop, elite: elite-bodyguard, goon: goon }
steps:
  - act: { by: cop, ability: investigate, target: pgo }
  - act: { by: elite, ability: guard, target: cop }
  - next: 1
  - expect: { dead: [elite] }
---
name: A reaction provokes no reaction
theme: standard
start: night 1
cast: { pgo: paranoid-gun-owner, cop: cop+bomb, goon: goon, ann: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: pgo }
  - next: 1
  - expect: { dead: [cop] }
---
name: A rolestop does not stop a reaction
theme: standard
start: night 1
cast: { pgo: paranoid-gun-owner, cop: cop, stopper: rolestopper, goon: goon }
steps:
  - act: { by: cop, ability: investigate, target: pgo }
  - act: { by: stopper, ability: rolestop, target: cop }
  - next: 1
  - expect: { dead: [cop] }
---
name: A commute does not stop a reaction
theme: standard
start: night 1
cast: { pgo: paranoid-gun-owner, cop: multitasking cop+commuter, goon: goon, ann: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: pgo }
  - act: { by: cop, ability: commute }
  - next: 1
  - expect: { dead: [cop] }
---
name: An abduction does not stop a reaction
theme: standard
start: night 1
cast: { pgo: paranoid-gun-owner, cop: strong-willed cop, alien: alien, goon: goon }
steps:
  - act: { by: cop, ability: investigate, target: pgo }
  - act: { by: alien, ability: abduct, target: cop }
  - next: 1
  - expect: { dead: [cop] }
---
name: A player who visits twice meets one reaction
theme: standard
start: night 1
cast: { pgo: paranoid-gun-owner, cop: cop@mafia, doc: doctor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: pgo }
  - act: { by: cop, ability: kill, target: pgo }
  - act: { by: doc, ability: protect, target: cop }
  - next: 1
  - expect: { dead: [pgo] }
---
name: The Bomb reacts against every attacker who gets through
theme: standard
start: night 1
cast:
  bomb: bomb
  vig: vigilante
  sk: serial-killer
  goon: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
steps:
  - act: { by: vig, ability: shoot, target: bomb }
  - act: { by: sk, ability: shoot, target: bomb }
  - next: 1
  - expect: { dead: [bomb, vig, sk] }
---
name: A Bomb who is saved does not go off
theme: standard
start: night 1
cast: { bomb: bomb, vig: vigilante, doc: doctor, goon: goon }
steps:
  - act: { by: vig, ability: shoot, target: bomb }
  - act: { by: doc, ability: protect, target: bomb }
  - next: 1
  - expect: { dead: [] }
---
name: A Bomb who dies of poison does not go off
theme: standard
start: night 1
cast: { bomb: bomb, poisoner: poisoner, goon: goon, ann: vanilla }
steps:
  - act: { by: poisoner, ability: poison, target: bomb }
  - next: 3
  - expect: { dead: [bomb] }
---
name: The Veteran has three alerts
theme: standard
start: night 1
cast: { veteran: veteran, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: veteran, ability: alert }
  - next: 2
  - act: { by: veteran, ability: alert }
  - next: 2
  - act: { by: veteran, ability: alert }
  - next: 2
  - act: { by: veteran, ability: alert }
    refused: true
  - act: { by: goon, ability: kill, target: veteran }
  - next: 1
  - expect: { dead: [veteran] }
---
name: A blocked Veteran is not on alert
theme: standard
start: night 1
cast: { veteran: veteran, rb: roleblocker, goon: goon, ann: vanilla }
steps:
  - act: { by: veteran, ability: alert }
  - act: { by: rb, ability: block, target: veteran }
  - act: { by: goon, ability: kill, target: veteran }
  - next: 1
  - expect: { dead: [veteran] }
---
name: An alert stops any number of kills
theme: standard
start: night 1
cast: { veteran: veteran, vig: vigilante, sk: serial-killer, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: veteran, ability: alert }
  - act: { by: vig, ability: shoot, target: veteran }
  - act: { by: sk, ability: shoot, target: veteran }
  - next: 1
  - expect: { dead: [vig, sk] }
