name: Two Doctors stop two kills
theme: standard
start: night 1
cast: { doc1: doctor, doc2: doctor, vig: vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: doc1, ability: protect, target: ann }
  - act: { by: doc2, ability: protect, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: vig, ability: shoot, target: ann }
  - next: 1
  - expect: { dead: [] }
---
name: A Doctor cannot name themself or the dead
theme: standard
start: night 1
cast: { doc: doctor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: doc, ability: protect, target: doc }
    refused: true
  - act: { by: goon, ability: kill, target: ann }
  - next: 2
  - act: { by: doc, ability: protect, target: ann }
    refused: true
---
name: "A Bodyguard takes one kill, and the second gets through"
theme: standard
start: night 1
cast: { bg: bodyguard, vig: vigilante, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: bg, ability: guard, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: vig, ability: shoot, target: ann }
  - next: 1
  - expect: { dead: [bg, ann] }
---
name: A Doctor can save the Bodyguard
theme: standard
start: night 1
cast: { bg: bodyguard, doc: doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: bg, ability: guard, target: ann }
  - act: { by: doc, ability: protect, target: bg }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
---
name: A guard's own guard does not step in
theme: standard
start: night 1
cast: { bg1: bodyguard, bg2: bodyguard, goon: goon, ann: vanilla }
steps:
  - act: { by: bg1, ability: guard, target: ann }
  - act: { by: bg2, ability: guard, target: bg1 }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [bg1] }
---
name: A bulletproof Bodyguard survives the kill that they take
theme: standard
start: night 1
cast: { bg: bodyguard+bulletproof, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: bg, ability: guard, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
---
name: A guard steps in before bulletproof is needed
theme: standard
start: night 1
cast: { bg: bodyguard, bp: bulletproof, goon: goon, ann: vanilla }
steps:
  - act: { by: bg, ability: guard, target: bp }
  - act: { by: goon, ability: kill, target: bp }
  - next: 1
  - expect: { dead: [bg] }
---
name: A doomed guard still guards
theme: standard
start: night 1
cast: { bg: bodyguard, vig: vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: bg, ability: guard, target: ann }
  - act: { by: vig, ability: shoot, target: bg }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [bg] }
---
name: A jail comes before a guard
theme: standard
start: night 1
cast: { bg: bodyguard, jk: jailkeeper, goon: goon, ann: vanilla }
steps:
  - act: { by: jk, ability: jail, target: ann }
  - act: { by: bg, ability: guard, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
---
name: The Elite Bodyguard takes the attacker along
theme: standard
start: night 1
cast: { elite: elite-bodyguard, goon1: goon, goon2: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: elite, ability: guard, target: ann }
  - act: { by: goon1, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [elite, goon1] }
---
name: An Elite Bodyguard who is saved still strikes back
theme: standard
start: night 1
cast: { elite: elite-bodyguard, doc: doctor, goon1: goon, goon2: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: elite, ability: guard, target: ann }
  - act: { by: doc, ability: protect, target: elite }
  - act: { by: goon1, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [goon1] }
---
name: An Elite Bodyguard does not answer a kill aimed at them
theme: standard
start: night 1
cast: { elite: elite-bodyguard, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: elite, ability: guard, target: ann }
  - act: { by: goon, ability: kill, target: elite }
  - next: 1
  - expect: { dead: [elite] }
---
name: Bulletproof stops any number of kills
theme: standard
start: night 1
cast: { bp: bulletproof, vig: vigilante, sk: serial-killer, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: goon, ability: kill, target: bp }
  - act: { by: vig, ability: shoot, target: bp }
  - act: { by: sk, ability: shoot, target: bp }
  - next: 1
  - expect: { dead: [] }
---
name: A Doctor's save spends no bulletproof shot
theme: standard
start: night 1
cast: { bp: 1-shot bulletproof, doc: doctor, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: doc, ability: protect, target: bp }
  - act: { by: goon, ability: kill, target: bp }
  - next: 2
  - act: { by: goon, ability: kill, target: bp }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: goon, ability: kill, target: bp }
  - next: 1
  - expect: { dead: [bp] }
---
name: "A vest works from dawn, and once"
theme: standard
start: night 1
cast: { armourer: armourer, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: armourer, ability: armour, target: ann }
  - next: 1
  - expect: { told: [{ to: ann, ability: armour, result: true }] }
  - next: 1
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: "A vest comes too late for tonight, and the dead are not told of it"
theme: standard
start: night 1
cast: { armourer: armourer, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: armourer, ability: armour, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann], notTold: [ann] }
---
name: Two vests stop two kills
theme: standard
start: night 1
cast: { armourer: armourer, vig: vigilante, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: armourer, ability: armour, target: ann }
  - next: 2
  - act: { by: armourer, ability: armour, target: ann }
  - next: 2
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: vig, ability: shoot, target: ann }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: Bulletproof is used before a vest
theme: standard
start: night 1
cast: { armourer: armourer, bp: night-2 bulletproof, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: armourer, ability: armour, target: bp }
  - next: 2
  - act: { by: goon, ability: kill, target: bp }
  - next: 2
  - act: { by: goon, ability: kill, target: bp }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: goon, ability: kill, target: bp }
  - next: 1
  - expect: { dead: [bp] }
---
name: "The CPR Doctor saves the attacked, and kills anyone else"
theme: standard
start: night 1
cast: { cpr: cpr-doctor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cpr, ability: resuscitate, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: cpr, ability: resuscitate, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: The CPR Doctor kills when the attack is blocked
theme: standard
start: night 1
cast: { cpr: cpr-doctor, rb: roleblocker, goon: goon, ann: vanilla }
steps:
  - act: { by: cpr, ability: resuscitate, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: rb, ability: block, target: goon }
  - next: 1
  - expect: { dead: [ann] }
---
name: The CPR Doctor kills when the attack fails
theme: standard
start: night 1
cast: { cpr: cpr-doctor, killer: power-role-killer, goon: goon, ann: vanilla }
steps:
  - act: { by: cpr, ability: resuscitate, target: ann }
  - act: { by: killer, ability: shoot, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: Two CPR Doctors do not count as each other's attack
theme: standard
start: night 1
cast: { cpr1: cpr-doctor, cpr2: cpr-doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: cpr1, ability: resuscitate, target: ann }
  - act: { by: cpr2, ability: resuscitate, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: A CPR Doctor's order fails on an Ascetic
theme: standard
start: night 1
cast: { cpr: cpr-doctor, ascetic: ascetic, goon: goon }
steps:
  - act: { by: cpr, ability: resuscitate, target: ascetic }
  - next: 1
  - expect: { dead: [] }
---
name: "A CPR Doctor's kill meets a Doctor, and provokes a Bomb"
theme: standard
start: night 1
cast: { cpr: cpr-doctor, doc: doctor, bomb: bomb, goon: goon, ann: vanilla }
steps:
  - act: { by: cpr, ability: resuscitate, target: bomb }
  - act: { by: doc, ability: protect, target: bomb }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: cpr, ability: resuscitate, target: bomb }
  - next: 1
  - expect: { dead: [bomb, cpr] }
---
name: The Desperado kills anyone outside the town
theme: standard
start: night 1
cast: { desperado: desperado, survivor: survivor, goon: goon, ann: vanilla }
steps:
  - act: { by: desperado, ability: shoot, target: survivor }
  - next: 1
  - expect: { dead: [survivor] }
---
name: Nothing saves a Desperado who shoots a townsperson
theme: standard
start: night 1
cast: { desperado: desperado, doc: doctor, miller: miller, goon: goon }
steps:
  - act: { by: desperado, ability: shoot, target: miller }
  - act: { by: doc, ability: protect, target: desperado }
  - next: 1
  - expect: { dead: [desperado] }
---
name: A Desperado whose shot fails lives
theme: standard
start: night 1
cast: { desperado: desperado, commuter: commuter, goon: goon }
steps:
  - act: { by: desperado, ability: shoot, target: commuter }
  - act: { by: commuter, ability: commute }
  - next: 1
  - expect: { dead: [] }
---
name: The Power Role Killer fails on the plain
theme: standard
start: night 1
cast: { killer: power-role-killer, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: killer, ability: shoot, target: ann }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: killer, ability: shoot, target: cop }
  - next: 1
  - expect: { dead: [cop] }
---
name: The Suicide Bomber dies even if the target is saved
theme: standard
start: night 1
cast: { bomber: suicide-bomber, doc1: doctor, doc2: doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: bomber, ability: detonate, target: ann }
  - act: { by: doc1, ability: protect, target: ann }
  - act: { by: doc2, ability: protect, target: bomber }
  - next: 1
  - expect: { dead: [bomber] }
---
name: The Suicide Bomber dies even if the order fails
theme: standard
start: night 1
cast: { bomber: suicide-bomber, commuter: commuter, goon: goon, ann: vanilla }
steps:
  - act: { by: bomber, ability: detonate, target: commuter }
  - act: { by: commuter, ability: commute }
  - next: 1
  - expect: { dead: [bomber] }
---
name: A blocked Suicide Bomber lives to try again
theme: standard
start: night 1
cast: { bomber: suicide-bomber, rb: roleblocker, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: bomber, ability: detonate, target: ann }
  - act: { by: rb, ability: block, target: bomber }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: bomber, ability: detonate, target: ann }
  - next: 1
  - expect: { dead: [ann, bomber] }
---
name: "The Strongman gets through a rolestop, a jail and bulletproof"
theme: standard
start: night 1
cast: { strongman: strongman, stopper: rolestopper, jk: jailkeeper, bp: bulletproof, ann: vanilla }
steps:
  - act: { by: strongman, ability: kill, target: bp }
  - act: { by: stopper, ability: rolestop, target: bp }
  - next: 1
  - expect: { dead: [bp] }
  - next: 1
  - act: { by: strongman, ability: kill, target: ann }
  - act: { by: jk, ability: jail, target: ann }
  - next: 1
  - expect: { dead: [bp, ann] }
---
name: The Strongman gets through an abduction and an alert
theme: standard
start: night 1
cast:
  strongman: strongman
  alien: alien
  veteran: veteran
  goon: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
steps:
  - act: { by: strongman, ability: kill, target: ann }
  - act: { by: alien, ability: abduct, target: ann }
  - next: 1
  - expect: { dead: [ann] }
  - next: 1
  - act: { by: strongman, ability: kill, target: veteran }
  - act: { by: veteran, ability: alert }
  - next: 1
  - expect: { dead: [ann, veteran, strongman] }
---
name: "The Strongman's kill can be moved, and fails on a Commuter"
theme: standard
start: night 1
cast: { strongman: strongman, bus: bus-driver, commuter: commuter, ann: vanilla, bob: vanilla }
steps:
  - act: { by: strongman, ability: kill, target: commuter }
  - act: { by: commuter, ability: commute }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: strongman, ability: kill, target: ann }
  - act: { by: bus, ability: swap, targets: [ann, bob] }
  - next: 1
  - expect: { dead: [bob] }
---
name: A Strongman helps only the kill that they carry
theme: standard
start: night 1
cast: { strongman: strongman, doc: doctor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: strongman, ability: kill, target: ann, carrier: goon }
  - act: { by: doc, ability: protect, target: ann }
  - next: 1
  - expect: { dead: [] }
---
name: A Strongman's other order can be blocked
theme: standard
start: night 1
cast: { cop: strongman+cop, rb: roleblocker, ann: vanilla, bob: vanilla }
steps:
  - act: { by: rb, ability: block, target: cop }
  - act: { by: cop, ability: investigate, target: ann }
  - act: { by: cop, ability: kill, target: bob }
  - next: 1
  - expect: { dead: [bob], told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: "A Desperado's shot passes an Ascetic, and meets a Doctor"
theme: standard
start: night 1
cast: { desperado: desperado, ascetic: ascetic@mafia, doc: doctor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: desperado, ability: shoot, target: ascetic }
  - act: { by: doc, ability: protect, target: desperado }
  - next: 1
  - expect: { dead: [ascetic] }
---
name: A Suicide Bomber's kill meets a guard
theme: standard
start: night 1
cast: { bomber: suicide-bomber, bg: bodyguard, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: bomber, ability: detonate, target: ann }
  - act: { by: bg, ability: guard, target: ann }
  - next: 1
  - expect: { dead: [bomber, bg] }
---
name: A kill that goes on to a jailed guard is stopped
theme: standard
start: night 1
cast: { bg: strong-willed bodyguard, jk: jailkeeper, goon: goon, ann: vanilla }
steps:
  - act: { by: bg, ability: guard, target: ann }
  - act: { by: jk, ability: jail, target: bg }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
---
name: Two guards take two kills
theme: standard
start: night 1
cast: { bg1: bodyguard, bg2: bodyguard, vig: vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: bg1, ability: guard, target: ann }
  - act: { by: bg2, ability: guard, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: vig, ability: shoot, target: ann }
  - next: 1
  - expect: { dead: [bg1, bg2] }
---
name: A jail stops a kill before a Doctor's save is used
theme: standard
start: night 1
cast:
  jk: jailkeeper
  bp: 1-shot bulletproof
  doc: doctor
  vig: vigilante
  sk: serial-killer
  goon: goon
  ann: vanilla
steps:
  - act: { by: jk, ability: jail, target: bp }
  - act: { by: doc, ability: protect, target: bp }
  - act: { by: goon, ability: kill, target: bp }
  - act: { by: vig, ability: shoot, target: bp }
  - act: { by: sk, ability: shoot, target: bp }
  - next: 2
  - act: { by: goon, ability: kill, target: bp }
  - next: 1
  - expect: { dead: [] }
---
name: A Bomb who guards reacts to the kill that they take
theme: standard
start: night 1
cast: { bg: bodyguard+bomb, vig: vigilante, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: bg, ability: guard, target: ann }
  - act: { by: vig, ability: shoot, target: ann }
  - next: 1
  - expect: { dead: [bg, vig] }
---
name: A Strongman's kill provokes no Elite Bodyguard
theme: standard
start: night 1
cast: { strongman: strongman, elite: elite-bodyguard, ann: vanilla, bob: vanilla }
steps:
  - act: { by: strongman, ability: kill, target: ann }
  - act: { by: elite, ability: guard, target: ann }
  - next: 1
  - expect: { dead: [ann] }
