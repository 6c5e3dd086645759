name: Without dissent one pick is enough, and one dissenter stops the kill
theme: classic
start: night 1
cast: { m1: mafia, m2: mafia, a: villager, b: villager, c: villager, d: villager }
steps:
  - act: { by: m1, ability: kill, target: a }
  - act: { by: m2, ability: kill, target: b }
  - next: 2
  - expect: { dead: [] }
  - act: { by: m1, ability: kill, target: a }
  - act: { by: m2, ability: kill, target: b }
  - withdraw: { by: m2, ability: kill }
  - next: 1
  - expect: { dead: [a] }
---
name: A plurality kills, and a tie does not
theme: classic
start: night 1
rules: { teamKill: plurality }
cast: { m1: mafia, m2: mafia, m3: mafia, a: villager, b: villager, c: villager }
steps:
  - act: { by: m1, ability: kill, target: a }
  - act: { by: m2, ability: kill, target: b }
  - next: 2
  - expect: { dead: [] }
  - act: { by: m1, ability: kill, target: a }
  - act: { by: m2, ability: kill, target: b }
  - act: { by: m3, ability: kill, target: b }
  - next: 1
  - expect: { dead: [b] }
---
name: Unanimity needs only the living, and not the Traitor
theme: classic
rules: { teamKill: unanimous }
cast: { m1: mafia, m2: mafia, tr: traitor, a: villager, b: villager }
steps:
  - vote: { by: a, target: m2 }
  - next: 1
  - act: { by: m1, ability: kill, target: tr }
  - next: 1
  - expect: { dead: [m2, tr] }
---
name: The kill cannot name a teammate, nor be carried by a stranger
theme: classic
start: night 1
cast: { m: mafia, t: thief@mafia, tr: traitor, doc: doctor, a: villager }
steps:
  - act: { by: m, ability: kill, target: t }
    refused: on your team
  - act: { by: m, ability: kill, target: a, carrier: tr }
    refused: living member
  - act: { by: doc, ability: protect, target: a, carrier: doc }
    refused: takes no carrier
---
name: Only the carrier can be blocked, and still uses their own ability
theme: classic
start: night 1
cast: { m: mafia, psy: psychic@mafia, t: thief, a: villager, b: villager, c: villager }
steps:
  - act: { by: m, ability: kill, target: a, carrier: psy }
  - act: { by: psy, ability: sense, target: t }
  - act: { by: t, ability: block, target: m }
  - next: 1
  - expect: { dead: [a], told: [{ to: psy, ability: sense, result: true }] }
  - next: 1
  - act: { by: m, ability: kill, target: b, carrier: psy }
  - act: { by: t, ability: block, target: psy }
  - next: 1
  - expect: { dead: [a] }
---
name: The carrier is the one most named in the orders for the chosen target
theme: classic
start: night 1
rules: { teamKill: plurality }
cast: { m1: mafia, m2: mafia, m3: mafia, m4: mafia, m5: mafia, bomb: bomb, a: villager }
steps:
  - act: { by: m1, ability: kill, target: bomb, carrier: m3 }
  - act: { by: m2, ability: kill, target: bomb, carrier: m3 }
  - act: { by: m3, ability: kill, target: bomb, carrier: m1 }
  - act: { by: m4, ability: kill, target: a, carrier: m1 }
  - act: { by: m5, ability: kill, target: a, carrier: m1 }
  - next: 1
  - expect: { dead: [bomb, m3] }
