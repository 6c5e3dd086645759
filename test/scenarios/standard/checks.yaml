name: "The Role Cop gets bare ids, and a Goon is vanilla"
theme: standard
start: night 1
cast: { a: role-cop, b: role-cop, c: role-cop, both: 1-shot doctor+cop, finder: finder(cop), goon: goon }
steps:
  - act: { by: a, ability: inspect, target: goon }
  - act: { by: b, ability: inspect, target: both }
  - act: { by: c, ability: inspect, target: finder }
  - next: 1
  - expect:
      told:
        - { to: a, ability: inspect, result: vanilla }
        - { to: b, ability: inspect, result: doctor+cop }
        - { to: c, ability: inspect, result: finder }
---
name: The Full Cop gets the role and the true team
theme: standard
start: night 1
cast: { a: full-cop, b: full-cop, c: full-cop, gf: godfather, sk: serial-killer, goon: goon, ann: vanilla }
steps:
  - act: { by: a, ability: unmask, target: goon }
  - act: { by: b, ability: unmask, target: gf }
  - act: { by: c, ability: unmask, target: sk }
  - next: 1
  - expect:
      told:
        - { to: a, ability: unmask, result: goon@mafia }
        - { to: b, ability: unmask, result: godfather@mafia }
        - { to: c, ability: unmask, result: serial-killer@solo }
---
name: The Vanilla Cop finds the plain of any team
theme: standard
start: night 1
cast:
  a: vanilla-cop
  b: vanilla-cop
  c: vanilla-cop
  d: vanilla-cop
  loved: loved vanilla
  both: goon+doctor
  goon: goon
steps:
  - act: { by: a, ability: check, target: goon }
  - act: { by: b, ability: check, target: loved }
  - act: { by: c, ability: check, target: a }
  - act: { by: d, ability: check, target: both }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: true }
        - { to: b, ability: check, result: true }
        - { to: c, ability: check, result: false }
        - { to: d, ability: check, result: false }
---
name: The Neapolitan finds only plain townspeople
theme: standard
start: night 1
cast: { a: neapolitan, b: neapolitan, c: neapolitan, goon: goon, ann: vanilla }
steps:
  - act: { by: a, ability: check, target: ann }
  - act: { by: b, ability: check, target: goon }
  - act: { by: c, ability: check, target: a }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: true }
        - { to: b, ability: check, result: false }
        - { to: c, ability: check, result: false }
---
name: The Goon Cop finds only plain Mafia
theme: standard
start: night 1
cast:
  a: goon-cop
  b: goon-cop
  c: goon-cop
  d: goon-cop
  gf: godfather
  wolf: vanilla@werewolf
  goon: goon
  ann: vanilla
steps:
  - act: { by: a, ability: check, target: goon }
  - act: { by: b, ability: check, target: gf }
  - act: { by: c, ability: check, target: wolf }
  - act: { by: d, ability: check, target: ann }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: true }
        - { to: b, ability: check, result: false }
        - { to: c, ability: check, result: false }
        - { to: d, ability: check, result: false }
---
name: "The Gunsmith finds the Mafia, but not their Doctor or Traitor"
theme: standard
start: night 1
cast:
  a: gunsmith
  b: gunsmith
  c: gunsmith
  d: gunsmith
  gf: godfather
  doc: doctor@mafia
  traitor: traitor
  sk: serial-killer
steps:
  - act: { by: a, ability: check, target: gf }
  - act: { by: b, ability: check, target: doc }
  - act: { by: c, ability: check, target: traitor }
  - act: { by: d, ability: check, target: sk }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: true }
        - { to: b, ability: check, result: false }
        - { to: c, ability: check, result: false }
        - { to: d, ability: check, result: false }
---
name: The Gunsmith finds every kind of Cop on the list
theme: standard
start: night 1
cast:
  a: gunsmith
  b: gunsmith
  c: gunsmith
  d: gunsmith
  cop: cop
  insane-cop: insane-cop
  day-cop: day-cop
  role-cop: role-cop
  vanilla-cop: vanilla-cop
  full-cop: full-cop
  parity-cop: parity-cop
  goon-cop: goon-cop
  goon: goon
steps:
  - act: { by: a, ability: check, target: cop }
  - act: { by: b, ability: check, target: insane-cop }
  - act: { by: c, ability: check, target: day-cop }
  - act: { by: d, ability: check, target: role-cop }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: true }
        - { to: b, ability: check, result: true }
        - { to: c, ability: check, result: true }
        - { to: d, ability: check, result: true }
  - next: 1
  - act: { by: a, ability: check, target: vanilla-cop }
  - act: { by: b, ability: check, target: full-cop }
  - act: { by: c, ability: check, target: parity-cop }
  - act: { by: d, ability: check, target: goon-cop }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: true }
        - { to: b, ability: check, result: true }
        - { to: c, ability: check, result: true }
        - { to: d, ability: check, result: false }
---
name: The Gunsmith finds the town's other guns
theme: standard
start: night 1
cast:
  a: gunsmith
  b: gunsmith
  c: gunsmith
  d: gunsmith
  vig: vigilante
  dayvig: day-vigilante
  pgo: paranoid-gun-owner
  veteran: veteran
  desperado: desperado
  joat: jack-of-all-trades
  goon: goon
  ann: vanilla
steps:
  - act: { by: a, ability: check, target: vig }
  - act: { by: b, ability: check, target: dayvig }
  - act: { by: c, ability: check, target: veteran }
  - act: { by: d, ability: check, target: a }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: true }
        - { to: b, ability: check, result: true }
        - { to: c, ability: check, result: true }
        - { to: d, ability: check, result: true }
  - next: 1
  - act: { by: a, ability: check, target: desperado }
  - act: { by: b, ability: check, target: joat }
  - act: { by: c, ability: check, target: pgo }
  - act: { by: d, ability: check, target: ann }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: true }
        - { to: b, ability: check, result: true }
        - { to: c, ability: check, result: true }
        - { to: d, ability: check, result: false }
---
name: The Seer finds Werewolves and not the Mafia
theme: standard
start: night 1
cast: { seer1: seer, seer2: seer, wolf: vanilla@werewolf, goon: goon, ann: vanilla }
steps:
  - act: { by: seer1, ability: check, target: wolf }
  - act: { by: seer2, ability: check, target: goon }
  - next: 1
  - expect:
      told:
        - { to: seer1, ability: check, result: true }
        - { to: seer2, ability: check, result: false }
---
name: "The Finder finds its role, alone or joined with another"
theme: standard
start: night 1
cast:
  a: finder(cop)
  b: finder(cop)
  c: finder(cop)
  cop: 1-shot doctor+cop
  insane-cop: insane-cop
  goon: goon
  ann: vanilla
steps:
  - act: { by: a, ability: check, target: cop }
  - act: { by: b, ability: check, target: insane-cop }
  - act: { by: c, ability: check, target: ann }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: true }
        - { to: b, ability: check, result: false }
        - { to: c, ability: check, result: false }
---
name: "The last Mason is in a chat, but has no company"
theme: standard
start: night 1
cast: { pt-cop: pt-cop, analyst: traffic-analyst, mason1: mason, mason2: mason, goon: goon, ann: vanilla }
steps:
  - act: { by: pt-cop, ability: check, target: ann }
  - act: { by: analyst, ability: check, target: mason1 }
  - act: { by: goon, ability: kill, target: mason2 }
  - next: 1
  - expect:
      told:
        - { to: pt-cop, ability: check, result: false }
        - { to: analyst, ability: check, result: true }
  - next: 1
  - act: { by: pt-cop, ability: check, target: mason1 }
  - act: { by: analyst, ability: check, target: mason1 }
  - next: 1
  - expect:
      told:
        - { to: pt-cop, ability: check, result: true }
        - { to: analyst, ability: check, result: false }
---
name: "The Mafia's chat is a private chat, and the Traitor is outside it"
theme: standard
start: night 1
cast: { a: pt-cop, b: pt-cop, traitor: traitor, goon: goon }
steps:
  - act: { by: a, ability: check, target: goon }
  - act: { by: b, ability: check, target: traitor }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: true }
        - { to: b, ability: check, result: false }
---
name: "The Detective sees tonight's kill, and remembers it"
theme: standard
start: night 1
cast: { detective: detective, doc: doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: doc, ability: protect, target: ann }
  - act: { by: detective, ability: check, target: goon }
  - next: 1
  - expect: { dead: [], told: [{ to: detective, ability: check, result: true }] }
  - next: 1
  - act: { by: detective, ability: check, target: goon }
  - next: 1
  - expect: { told: [{ to: detective, ability: check, result: true }] }
---
name: "A blocked kill leaves nothing for the Detective, but a failed one does"
theme: standard
start: night 1
cast: { a: detective, b: detective, rb: roleblocker, vig: vigilante, commuter: commuter, goon: goon, ann: vanilla }
steps:
  - act: { by: goon, ability: kill, target: ann }
  - act: { by: rb, ability: block, target: goon }
  - act: { by: vig, ability: shoot, target: commuter }
  - act: { by: commuter, ability: commute }
  - act: { by: a, ability: check, target: goon }
  - act: { by: b, ability: check, target: vig }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: false }
        - { to: b, ability: check, result: true }
---
name: "The Detective finds the carrier, not the sender"
theme: standard
start: night 1
cast: { a: detective, b: detective, goon1: goon, goon2: goon, ann: vanilla }
steps:
  - act: { by: goon1, ability: kill, target: ann, carrier: goon2 }
  - act: { by: a, ability: check, target: goon1 }
  - act: { by: b, ability: check, target: goon2 }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: false }
        - { to: b, ability: check, result: true }
---
name: The Detective finds a day shooter
theme: standard
cast: { detective: detective, dayvig: day-vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: dayvig, ability: shoot, target: ann }
  - next: 1
  - act: { by: detective, ability: check, target: dayvig }
  - next: 1
  - expect: { told: [{ to: detective, ability: check, result: true }] }
---
name: "A CPR Doctor's kill, a reaction and a poisoning are no kill orders"
theme: standard
start: night 1
cast:
  a: detective
  b: detective
  c: detective
  cpr: cpr-doctor
  pgo: paranoid-gun-owner
  visitor: visitor
  poisoner: poisoner
  goon: goon
  ann: vanilla
  bob: vanilla
steps:
  - act: { by: cpr, ability: resuscitate, target: ann }
  - act: { by: visitor, ability: visit, target: pgo }
  - act: { by: poisoner, ability: poison, target: bob }
  - act: { by: a, ability: check, target: cpr }
  - act: { by: c, ability: check, target: poisoner }
  - next: 1
  - expect:
      dead: [ann, visitor]
      told:
        - { to: a, ability: check, result: false }
        - { to: c, ability: check, result: false }
  - next: 1
  - act: { by: b, ability: check, target: pgo }
  - next: 1
  - expect: { told: [{ to: b, ability: check, result: false }] }
---
name: The Checker learns only whether the order worked
theme: standard
start: night 1
cast: { a: checker, b: checker, ascetic: ascetic, goon: goon, ann: vanilla }
steps:
  - act: { by: a, ability: check, target: ann }
  - act: { by: b, ability: check, target: ascetic }
  - next: 1
  - expect:
      told:
        - { to: a, ability: check, result: true }
        - { to: b, ability: check, result: no-result }
---
name: "The Coroner examines only the dead, and sees through a cleaning"
theme: standard
start: night 1
cast: { coroner: coroner, janitor: janitor, doc: doctor, ann: vanilla }
steps:
  - act: { by: coroner, ability: autopsy, target: doc }
    refused: true
  - act: { by: janitor, ability: kill, target: doc }
  - act: { by: janitor, ability: clean, target: doc }
  - next: 1
  - expect: { revealed: { doc: nothing } }
  - next: 1
  - act: { by: coroner, ability: autopsy, target: ann }
    refused: true
  - act: { by: coroner, ability: autopsy, target: doc }
  - next: 1
  - expect: { told: [{ to: coroner, ability: autopsy, result: doctor }] }
---
name: A blocked Investigator gets no shortlist
theme: standard
start: night 1
cast: { investigator: investigator, rb: roleblocker, goon: goon, ann: vanilla }
steps:
  - act: { by: investigator, ability: shortlist, target: ann }
  - act: { by: rb, ability: block, target: investigator }
  - next: 1
  - expect: { told: [{ to: investigator, ability: shortlist, result: no-result }] }
---
name: "With three other players alive, the Dreamer dreams of them all"
theme: standard
start: night 1
cast: { dreamer: dreamer, goon: goon, rb: roleblocker, ann: vanilla, bob: vanilla }
steps:
  - act: { by: goon, ability: kill, target: bob }
  - act: { by: rb, ability: block, target: dreamer }
  - next: 1
  - expect: { told: [{ to: dreamer, ability: dream, result: [goon, rb, ann] }] }
---
name: Answers describe players as they were at nightfall
theme: standard
start: night 1
cast: { role-cop: role-cop, pt-cop: pt-cop, vanillaizer: vanillaizer, neighborizer: neighborizer, doc: doctor }
steps:
  - act: { by: vanillaizer, ability: vanillaize, target: doc }
  - act: { by: neighborizer, ability: invite, target: doc }
  - act: { by: role-cop, ability: inspect, target: doc }
  - act: { by: pt-cop, ability: check, target: doc }
  - next: 1
  - expect:
      told:
        - { to: role-cop, ability: inspect, result: doctor }
        - { to: pt-cop, ability: check, result: false }
      roles: { doc: vanilla@town }
