name: A Doctor stops every attack, and the save is not named
theme: classic
start: night 1
cast: { m: mafia, w: wildcard, doc: doctor, sol: soldier, a: villager }
steps:
  - act: { by: m, ability: kill, target: sol }
  - act: { by: w, ability: kill, target: sol }
  - act: { by: doc, ability: protect, target: sol }
  - next: 1
  - expect: { dead: [], announced: [Nobody died], heard: { sol: [], doc: [] } }
  - next: 1
  - act: { by: m, ability: kill, target: sol }
  - next: 1
  - expect: { dead: [], heard: { sol: [] } }
---
name: Two attacks in one night kill the Soldier, and so does a lynch
theme: classic
start: night 1
cast: { m: mafia, w: wildcard, s1: soldier, s2: soldier, a: villager }
steps:
  - act: { by: m, ability: kill, target: s1 }
  - act: { by: w, ability: kill, target: s1 }
  - next: 1
  - vote: { by: a, target: s2 }
  - next: 1
  - expect: { dead: [s1, s2] }
---
name: The Bomb strikes every attacker, and protection applies
theme: classic
start: night 1
cast: { m: mafia, w: wildcard, vig: vigilante, doc: doctor, bomb: bomb, a: villager }
steps:
  - act: { by: m, ability: kill, target: bomb }
  - act: { by: w, ability: kill, target: bomb }
  - act: { by: vig, ability: kill, target: bomb }
  - act: { by: doc, ability: protect, target: vig }
  - next: 1
  - expect: { dead: [bomb, m, w] }
---
name: A Bomb that is saved or lynched does not go off
theme: classic
start: night 1
cast: { m: mafia, doc: doctor, bomb: bomb, a: villager }
steps:
  - act: { by: m, ability: kill, target: bomb }
  - act: { by: doc, ability: protect, target: bomb }
  - next: 1
  - vote: { by: m, target: bomb }
  - next: 1
  - expect: { dead: [bomb] }
---
name: Retaliation sets off no more of it
theme: classic
start: night 1
cast: { mb: bomb@mafia, m: mafia, b: bomb, a: villager, c: villager }
steps:
  - act: { by: mb, ability: kill, target: b }
  - next: 1
  - expect: { dead: [mb, b] }
