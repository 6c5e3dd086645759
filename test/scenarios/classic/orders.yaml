name: An order can be changed or withdrawn, and is refused outside its phase
theme: classic
cast: { m: mafia, det: detective, doc: doctor, a: villager }
steps:
  - act: { by: det, ability: investigate, target: m }
    refused: every night
  - next: 1
  - withdraw: { by: det, ability: investigate }
    refused: no Investigate order
  - act: { by: det, ability: investigate, target: det }
    refused: yourself
  - act: { by: a, ability: protect, target: det }
    refused: no ability
  - act: { by: det, ability: investigate, target: a }
  - act: { by: det, ability: investigate, target: m }
  - act: { by: doc, ability: protect, target: a }
  - withdraw: { by: doc, ability: protect }
  - act: { by: m, ability: kill, target: a }
  - next: 1
  - expect: { dead: [a], told: [{ to: det, ability: investigate, result: mafia }] }
---
name: A final order cannot be withdrawn
theme: party
cast: { m: mafia, det: detective, doc: doctor, a: villager }
steps:
  - act: { by: det, ability: investigate, target: a }
  - withdraw: { by: det, ability: investigate }
    refused: cannot be changed
---
name: Twice in a row goes by the standing order, even a blocked one, and a night off clears it
theme: classic
start: night 1
cast: { m: mafia, doc: doctor, t: thief, a: villager, b: villager }
steps:
  - act: { by: doc, ability: protect, target: b }
  - act: { by: doc, ability: protect, target: a }
  - act: { by: t, ability: block, target: doc }
  - next: 2
  - act: { by: doc, ability: protect, target: a }
    refused: twice in a row
  - act: { by: doc, ability: protect, target: b }
  - act: { by: t, ability: block, target: doc }
    refused: twice in a row
  - next: 2
  - act: { by: t, ability: block, target: doc }
---
name: Dying does not cancel one's own order
theme: classic
start: night 1
cast: { m: mafia, w: wildcard, doc: doctor, a: villager, b: villager }
steps:
  - act: { by: m, ability: kill, target: doc }
  - act: { by: doc, ability: protect, target: a }
  - act: { by: w, ability: kill, target: a }
  - next: 1
  - expect: { dead: [doc] }
