name: Everyone outside the town reads guilty
theme: standard
start: night 1
cast:
  cop1: cop
  cop2: cop
  cop3: cop
  cop4: cop
  wolf: vanilla@werewolf
  leader: cult-leader
  survivor: survivor
  ann: vanilla
steps:
  - act: { by: cop1, ability: investigate, target: wolf }
  - act: { by: cop2, ability: investigate, target: leader }
  - act: { by: cop3, ability: investigate, target: survivor }
  - act: { by: cop4, ability: investigate, target: ann }
  - next: 1
  - expect:
      told:
        - { to: cop1, ability: investigate, result: guilty }
        - { to: cop2, ability: investigate, result: guilty }
        - { to: cop3, ability: investigate, result: guilty }
        - { to: cop4, ability: investigate, result: innocent }
---
name: "A frame beats the Godfather's cover, for one night"
theme: standard
start: night 1
cast: { cop: cop, framer: framer, gf: godfather, ann: vanilla, bob: vanilla }
steps:
  - act: { by: framer, ability: frame, target: gf }
  - act: { by: cop, ability: investigate, target: gf }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
  - next: 1
  - act: { by: cop, ability: investigate, target: gf }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: innocent }] }
---
name: A blocked Framer frames nobody
theme: standard
start: night 1
cast: { cop: cop, framer: framer, rb: roleblocker, ann: vanilla }
steps:
  - act: { by: framer, ability: frame, target: ann }
  - act: { by: rb, ability: block, target: framer }
  - act: { by: cop, ability: investigate, target: ann }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: innocent }] }
---
name: The Insane Cop gets the opposite of each reading
theme: standard
start: night 1
cast: { a: insane-cop, b: insane-cop, c: insane-cop, miller: miller, goon: goon, ann: vanilla }
steps:
  - act: { by: a, ability: investigate, target: goon }
  - act: { by: b, ability: investigate, target: ann }
  - act: { by: c, ability: investigate, target: miller }
  - next: 1
  - expect:
      told:
        - { to: a, ability: investigate, result: innocent }
        - { to: b, ability: investigate, result: guilty }
        - { to: c, ability: investigate, result: innocent }
---
name: Only the Insane Cop believes that they are a Cop
theme: standard
start: night 1
cast: { mad: insane-cop, role-cop: role-cop, goon: goon, ann: vanilla }
steps:
  - expect: { knows: { mad: { mad: cop } } }
  - act: { by: role-cop, ability: inspect, target: mad }
  - act: { by: goon, ability: kill, target: mad }
  - next: 1
  - expect: { told: [{ to: role-cop, ability: inspect, result: insane-cop }], revealed: { mad: insane-cop } }
---
name: "The Day Cop reads a Miller as guilty, and cannot ask by night"
theme: standard
cast: { day-cop: day-cop, miller: miller, goon: goon, ann: vanilla }
steps:
  - act: { by: day-cop, ability: investigate, target: miller }
  - expect: { told: [{ to: day-cop, ability: investigate, result: guilty }] }
  - withdraw: { by: day-cop, ability: investigate }
    refused: true
  - next: 1
  - expect: { told: [{ to: day-cop, ability: investigate, result: guilty }] }
  - act: { by: day-cop, ability: investigate, target: ann }
    refused: true
---
name: Last night's frame does not fool the Day Cop
theme: standard
start: night 1
cast: { day-cop: day-cop, framer: framer, ann: vanilla }
steps:
  - act: { by: framer, ability: frame, target: ann }
  - next: 1
  - act: { by: day-cop, ability: investigate, target: ann }
  - expect: { told: [{ to: day-cop, ability: investigate, result: innocent }] }
---
name: The Parity Cop compares each reading with the last
theme: standard
start: night 1
cast: { cop: parity-cop, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cop, ability: compare, target: ann }
  - next: 1
  - expect: { told: [{ to: cop, ability: compare, result: first }] }
  - next: 1
  - act: { by: cop, ability: compare, target: bob }
  - next: 1
  - expect: { told: [{ to: cop, ability: compare, result: same }] }
  - next: 1
  - act: { by: cop, ability: compare, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: compare, result: different }] }
  - next: 1
  - act: { by: cop, ability: compare, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: compare, result: same }] }
---
name: A night with no result is left out of the comparison
theme: standard
start: night 1
cast: { cop: parity-cop, rb: roleblocker, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cop, ability: compare, target: ann }
  - next: 2
  - act: { by: cop, ability: compare, target: goon }
  - act: { by: rb, ability: block, target: cop }
  - next: 1
  - expect: { told: [{ to: cop, ability: compare, result: no-result }] }
  - next: 1
  - act: { by: cop, ability: compare, target: bob }
  - next: 1
  - expect: { told: [{ to: cop, ability: compare, result: same }] }
---
name: "The Parity Cop remembers the reading, frame and all"
theme: standard
start: night 1
cast: { cop: parity-cop, framer: framer, ann: vanilla }
steps:
  - act: { by: cop, ability: compare, target: ann }
  - act: { by: framer, ability: frame, target: ann }
  - next: 2
  - act: { by: cop, ability: compare, target: ann }
  - next: 1
  - expect: { told: [{ to: cop, ability: compare, result: different }] }
