name: In a ring every block holds
theme: classic
start: night 1
cast: { t1: thief@mafia, t2: thief, t3: thief, a: villager, b: villager }
steps:
  - act: { by: t1, ability: block, target: t2 }
  - act: { by: t2, ability: block, target: t3 }
  - act: { by: t3, ability: block, target: t1 }
  - act: { by: t1, ability: kill, target: a }
  - next: 1
  - expect: { dead: [] }
---
name: A block from outside breaks a ring
theme: classic
start: night 1
cast: { t1: thief@mafia, t2: thief, t3: thief, a: villager, b: villager }
steps:
  - act: { by: t1, ability: block, target: t2 }
  - act: { by: t2, ability: block, target: t1 }
  - act: { by: t3, ability: block, target: t2 }
  - act: { by: t1, ability: kill, target: a }
  - next: 1
  - expect: { dead: [a] }
---
name: A blocked Doctor visits nobody and is told nothing; a blocked Detective gets no result
theme: classic
start: night 1
cast: { m: mafia, doc: doctor, det: detective, t1: thief, t2: thief, tr: tracker, a: villager }
steps:
  - act: { by: doc, ability: protect, target: a }
  - act: { by: det, ability: investigate, target: a }
  - act: { by: t1, ability: block, target: doc }
  - act: { by: t2, ability: block, target: det }
  - act: { by: tr, ability: watch, target: a }
  - next: 1
  - expect:
      heard: { doc: [], t1: [] }
      told:
        - { to: det, ability: investigate, result: no-result }
        - { to: tr, ability: watch, result: false }
---
name: A passive cannot be blocked
theme: classic
start: night 1
cast: { m: mafia, t: thief@mafia, bomb: bomb, a: villager, b: villager }
steps:
  - act: { by: t, ability: block, target: bomb }
  - act: { by: m, ability: kill, target: bomb }
  - next: 1
  - expect: { dead: [bomb, m] }
