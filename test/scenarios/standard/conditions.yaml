name: "A weak order works, and nothing saves its user"
theme: standard
start: night 1
cast: { doc: weak doctor, doc2: doctor, vig: vigilante, survivor: survivor, goon: goon }
steps:
  - act: { by: doc, ability: protect, target: survivor }
  - act: { by: doc2, ability: protect, target: doc }
  - act: { by: vig, ability: shoot, target: survivor }
  - next: 1
  - expect: { dead: [doc] }
---
name: "A weak player lives after visiting a Miller, or being blocked"
theme: standard
start: night 1
cast: { a: weak cop, b: weak cop, miller: miller, rb: roleblocker, goon: goon }
steps:
  - act: { by: a, ability: investigate, target: miller }
  - act: { by: b, ability: investigate, target: goon }
  - act: { by: rb, ability: block, target: b }
  - next: 1
  - expect: { dead: [] }
---
name: A weak order that fails is still a visit
theme: standard
start: night 1
cast: { cop: weak cop, stopper: rolestopper, goon: goon, ann: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: goon }
  - act: { by: stopper, ability: rolestop, target: goon }
  - next: 1
  - expect: { dead: [cop], told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: Weak is judged where the order ends
theme: standard
start: night 1
cast: { cop: weak cop, bus: bus-driver, goon: goon, ann: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: ann }
  - act: { by: bus, ability: swap, targets: [ann, goon] }
  - next: 1
  - expect: { dead: [cop] }
---
name: A weak Bus Driver dies of either target
theme: standard
start: night 1
cast: { bus: weak bus-driver, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: bus, ability: swap, targets: [ann, goon] }
  - next: 1
  - expect: { dead: [bus] }
---
name: A loyal order fails on another team
theme: standard
start: night 1
cast: { a: loyal cop, b: loyal cop, miller: miller, gf: godfather }
steps:
  - act: { by: a, ability: investigate, target: miller }
  - act: { by: b, ability: investigate, target: gf }
  - next: 1
  - expect:
      told:
        - { to: a, ability: investigate, result: guilty }
        - { to: b, ability: investigate, result: no-result }
---
name: "A disloyal order fails on the user's team, and still visits"
theme: standard
start: night 1
cast: { vig: disloyal vigilante, tracker: tracker, survivor: survivor, goon: goon, ann: vanilla }
steps:
  - act: { by: vig, ability: shoot, target: ann }
  - act: { by: tracker, ability: track, target: vig }
  - next: 1
  - expect: { dead: [], told: [{ to: tracker, ability: track, result: [ann] }] }
  - next: 1
  - act: { by: vig, ability: shoot, target: survivor }
  - next: 1
  - expect: { dead: [survivor] }
---
name: Two solos are not of one team
theme: standard
start: night 1
cast: { sk: disloyal serial-killer, survivor: survivor, ann: vanilla, bob: vanilla }
steps:
  - act: { by: sk, ability: shoot, target: survivor }
  - next: 1
  - expect: { dead: [survivor] }
---
name: "Simple works on the plain, and complex on the rest"
theme: standard
start: night 1
cast: { a: simple cop, b: simple cop, c: complex cop, d: complex cop, goon: goon }
steps:
  - act: { by: a, ability: investigate, target: goon }
  - act: { by: b, ability: investigate, target: a }
  - act: { by: c, ability: investigate, target: goon }
  - act: { by: d, ability: investigate, target: a }
  - next: 1
  - expect:
      told:
        - { to: a, ability: investigate, result: guilty }
        - { to: b, ability: investigate, result: no-result }
        - { to: c, ability: investigate, result: no-result }
        - { to: d, ability: investigate, result: innocent }
---
name: A loyal block on another team blocks nothing
theme: standard
start: night 1
cast: { rb: loyal roleblocker, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: rb, ability: block, target: goon }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: A lazy order fails once one hostile player is left
theme: standard
start: night 1
cast: { cop: lazy cop, goon: goon, sk: serial-killer, traitor: traitor, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: goon }
  - act: { by: goon, ability: kill, target: sk }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
  - next: 1
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: "A personal Doctor stops a Vigilante, but not the team's kill"
theme: standard
start: night 1
cast: { doc: personal doctor, vig: vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: doc, ability: protect, target: ann }
  - act: { by: vig, ability: shoot, target: ann }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: doc, ability: protect, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: A personal block leaves the team's kill alone
theme: standard
start: night 1
cast: { rb: personal roleblocker, cop: cop@mafia, ann: vanilla, bob: vanilla }
steps:
  - act: { by: rb, ability: block, target: cop }
  - act: { by: cop, ability: investigate, target: ann }
  - act: { by: cop, ability: kill, target: bob }
  - next: 1
  - expect: { dead: [bob], told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: A personal Tracker and Watcher do not see the team's kill
theme: standard
start: night 1
cast: { tracker: personal tracker, watcher: personal watcher, framer: framer, ann: vanilla, bob: vanilla }
steps:
  - act: { by: framer, ability: frame, target: ann }
  - act: { by: framer, ability: kill, target: bob }
  - act: { by: tracker, ability: track, target: framer }
  - act: { by: watcher, ability: watch, target: bob }
  - next: 1
  - expect:
      told:
        - { to: tracker, ability: track, result: [ann] }
        - { to: watcher, ability: watch, result: [] }
---
name: "A personal swap, rolestop and guard miss the team's kill"
theme: standard
start: night 1
cast:
  bus: personal bus-driver
  stopper: personal rolestopper
  bg: personal bodyguard
  goon: goon
  ann: vanilla
  bob: vanilla
steps:
  - act: { by: bus, ability: swap, targets: [ann, bob] }
  - act: { by: stopper, ability: rolestop, target: bob }
  - act: { by: bg, ability: guard, target: bob }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: A personal Detective does not see the team's kill
theme: standard
start: night 1
cast: { detective: personal detective, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: detective, ability: check, target: goon }
  - next: 1
  - expect: { told: [{ to: detective, ability: check, result: false }] }
  - next: 1
  - act: { by: detective, ability: check, target: goon }
  - next: 1
  - expect: { told: [{ to: detective, ability: check, result: false }] }
---
name: A macho player gets no help from others
theme: standard
start: night 1
cast:
  macho: macho vanilla
  jk: jailkeeper
  doc: doctor
  sitter: babysitter
  cpr: cpr-doctor
  bg: bodyguard
  goon: goon
steps:
  - act: { by: jk, ability: jail, target: macho }
  - act: { by: doc, ability: protect, target: macho }
  - act: { by: sitter, ability: babysit, target: macho }
  - act: { by: cpr, ability: resuscitate, target: macho }
  - act: { by: bg, ability: guard, target: macho }
  - act: { by: goon, ability: kill, target: macho }
  - next: 1
  - expect: { dead: [macho] }
---
name: A macho player can protect themself
theme: standard
start: night 1
cast: { doc: macho self-targeting doctor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: doc, ability: protect, target: doc }
  - act: { by: goon, ability: kill, target: doc }
  - next: 1
  - expect: { dead: [] }
---
name: A rolestop and a vest still save a macho player
theme: standard
start: night 1
cast: { macho: macho vanilla, stopper: rolestopper, armourer: armourer, goon: goon, ann: vanilla }
steps:
  - act: { by: armourer, ability: armour, target: macho }
  - next: 2
  - act: { by: goon, ability: kill, target: macho }
  - next: 2
  - act: { by: stopper, ability: rolestop, target: macho }
  - act: { by: goon, ability: kill, target: macho }
  - next: 1
  - expect: { dead: [] }
---
name: A weak Hider dies of hiding behind the Mafia
theme: standard
start: night 1
cast: { hider: weak hider, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: hider, ability: hide, target: goon }
  - next: 1
  - expect: { dead: [hider] }
---
name: A weak player dies of the team that a recruit had at nightfall
theme: standard
start: night 1
cast:
  cop: weak cop
  leader: cult-leader
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
  eve: vanilla
  fay: vanilla
steps:
  - act: { by: cop, ability: investigate, target: ann }
  - act: { by: leader, ability: recruit, target: ann }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: cop, ability: investigate, target: ann }
  - next: 1
  - expect: { dead: [cop] }
---
name: A personal jail neither blocks nor stops the team's kill
theme: standard
start: night 1
cast: { a: personal jailkeeper, b: personal jailkeeper, goon: goon, ann: vanilla }
steps:
  - act: { by: a, ability: jail, target: goon }
  - act: { by: b, ability: jail, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: A personal CPR Doctor does not see the team's kill
theme: standard
start: night 1
cast: { cpr: personal cpr-doctor, doc: doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: cpr, ability: resuscitate, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: doc, ability: protect, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: A personal Commuter is reached by the team's kill
theme: standard
start: night 1
cast: { commuter: personal commuter, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: commuter, ability: commute }
  - act: { by: goon, ability: kill, target: commuter }
  - next: 1
  - expect: { dead: [commuter] }
---
name: A macho guard's own Doctor does not help
theme: standard
start: night 1
cast: { bg: macho bodyguard, doc: doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: bg, ability: guard, target: ann }
  - act: { by: doc, ability: protect, target: bg }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [bg] }
---
name: A macho player is still blocked by a jail
theme: standard
start: night 1
cast: { cop: macho cop, jk: jailkeeper, goon: goon }
steps:
  - act: { by: jk, ability: jail, target: cop }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
