name: The Harpooner has two shots
theme: harbour.yaml
start: night 1
cast: { h: vigilante, m: mafia, a: villager, b: villager, c: villager }
steps:
  - act: { by: h, ability: kill, target: a }
  - next: 2
  - act: { by: h, ability: kill, target: b }
  - next: 2
  - act: { by: h, ability: kill, target: m }
    refused: no uses
  - expect: { dead: [a, b] }
---
name: The Jailer's prisoner can neither act nor be killed
theme: harbour.yaml
start: night 1
cast: { j: jailer, det: detective, m: mafia, a: villager }
steps:
  - act: { by: j, ability: jail, target: det }
  - act: { by: det, ability: investigate, target: m }
  - act: { by: m, ability: kill, target: det }
  - next: 1
  - expect: { dead: [], told: [{ to: det, ability: investigate, result: no-result }] }
---
name: The Bodyguard dies for the client of the night
theme: harbour.yaml
start: night 1
cast: { g: bodyguard, m: mafia, a: villager, b: villager }
steps:
  - act: { by: g, ability: guard, target: a }
  - act: { by: m, ability: kill, target: a }
  - next: 1
  - expect: { dead: [g] }
---
name: Masons share a chat and know each other
theme: harbour.yaml
cast: { x: mason, y: mason, m: mafia, a: villager }
steps:
  - expect: { chats: { lodge: [x, y] }, knows: { x: { y: mason }, a: { x: nothing } } }
---
name: A frame lasts one night
theme: harbour.yaml
start: night 1
cast: { f: framer, det: detective, a: villager, b: villager }
steps:
  - act: { by: f, ability: frame, target: a }
  - act: { by: det, ability: investigate, target: a }
  - next: 1
  - expect: { told: [{ to: det, ability: investigate, result: mafia }] }
  - next: 1
  - act: { by: det, ability: investigate, target: a }
  - next: 1
  - expect: { told: [{ to: det, ability: investigate, result: town }] }
---
name: From night 2 the Wrecker gets past a Doctor and a Bodyguard
theme: harbour.yaml
start: night 1
cast: { w: wrecker, doc: doctor, g: bodyguard, a: villager }
steps:
  - act: { by: w, ability: wreck, target: a }
    refused: from night 2
  - next: 2
  - act: { by: w, ability: wreck, target: a }
  - act: { by: doc, ability: protect, target: a }
  - act: { by: g, ability: guard, target: a }
  - next: 1
  - expect: { dead: [a] }
---
name: A lynched Fool wins beside whoever wins later
theme: harbour.yaml
cast: { f: fool, m: mafia, a: villager, b: villager }
steps:
  - vote: { by: a, target: f }
  - next: 2
  - expect: { dead: [f], winners: null }
  - vote: { by: a, target: m }
  - next: 1
  - expect: { winners: [f, a, b] }
---
name: A Fool who is not lynched loses, and holds up nobody's win
theme: harbour.yaml
cast: { f: fool, m: mafia, a: villager, b: villager }
steps:
  - vote: { by: a, target: m }
  - next: 1
  - expect: { winners: [a, b] }
---
name: Lovers die together by night
theme: harbour.yaml
start: night 1
cast: { x: lover, y: lover, m: mafia, a: villager, b: villager }
steps:
  - act: { by: m, ability: kill, target: y }
  - next: 1
  - expect: { dead: [x, y] }
---
name: Lovers die together by day
theme: harbour.yaml
cast: { x: lover, y: lover, m: mafia, a: villager, b: villager }
steps:
  - vote: { by: m, target: x }
  - next: 1
  - expect: { dead: [x, y], announced: [x was lynched, y died] }
