name: "A majority ends the day, and a tie at the deadline eliminates nobody"
theme: standard
cast: { goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - vote: { by: cy, target: dee }
  - next: 2
  - expect: { dead: [] }
  - vote: { by: ann, target: dee }
  - vote: { by: bob, target: dee }
  - expect: { phase: day 2 }
  - vote: { by: cy, target: dee }
  - expect: { phase: night 2, dead: [dee] }
---
name: "A majority for nobody ends the day, by weight"
theme: standard
cast: { double: doublevoter, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - vote: { by: double, target: nobody }
  - expect: { phase: day 1 }
  - vote: { by: ann, target: nobody }
  - expect: { phase: night 1, dead: [] }
---
name: A double vote wins at the deadline
theme: standard
cast: { double: doublevoter, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - vote: { by: double, target: cy }
  - next: 1
  - expect: { dead: [cy] }
---
name: A Loved player takes one more vote
theme: standard
cast: { loved: loved vanilla, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - vote: { by: ann, target: loved }
  - vote: { by: bob, target: loved }
  - vote: { by: cy, target: loved }
  - expect: { phase: day 1 }
  - vote: { by: goon, target: loved }
  - expect: { dead: [loved] }
---
name: One vote on a Loved player is none
theme: standard
cast: { loved: loved vanilla, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: loved }
  - next: 1
  - expect: { dead: [] }
---
name: A Hated player takes one vote fewer
theme: standard
cast: { hated: hated vanilla, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - vote: { by: ann, target: hated }
  - vote: { by: bob, target: hated }
  - expect: { phase: night 1, dead: [hated] }
---
name: A Hated player with no vote on them is safe
theme: standard
cast: { hated: hated vanilla, goon: goon, ann: vanilla }
steps:
  - next: 1
  - expect: { dead: [] }
---
name: "A Treestump cannot vote once dead, and is no head"
theme: standard
start: night 1
cast: { treestump: treestump, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla, eve: vanilla }
steps:
  - act: { by: goon, ability: kill, target: treestump }
  - next: 1
  - vote: { by: treestump, target: ann }
    refused: true
  - vote: { by: ann, target: eve }
  - vote: { by: bob, target: eve }
  - vote: { by: cy, target: eve }
  - expect: { phase: day 2 }
  - vote: { by: dee, target: eve }
  - expect: { dead: [treestump, eve] }
---
name: "A day kill is announced at once, and is once a day"
theme: standard
cast: { dayvig: day-vigilante, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: dayvig, ability: shoot, target: dayvig }
    refused: true
  - act: { by: dayvig, ability: shoot, target: ann }
  - expect: { dead: [ann], revealed: { ann: vanilla } }
  - act: { by: dayvig, ability: shoot, target: bob }
    refused: true
  - next: 1
  - act: { by: dayvig, ability: shoot, target: bob }
    refused: true
  - next: 1
  - act: { by: dayvig, ability: shoot, target: bob }
  - expect: { dead: [ann, bob] }
---
name: A day kill meets bulletproof and a vest
theme: standard
start: night 1
cast:
  dayvig1: day-vigilante
  dayvig2: day-vigilante
  dayvig3: day-vigilante
  armourer: armourer
  bp: bulletproof
  goon: goon
  ann: vanilla
steps:
  - act: { by: armourer, ability: armour, target: ann }
  - next: 1
  - act: { by: dayvig1, ability: shoot, target: bp }
  - act: { by: dayvig2, ability: shoot, target: ann }
  - expect: { dead: [] }
  - act: { by: dayvig3, ability: shoot, target: ann }
  - expect: { dead: [ann] }
---
name: Last night's protection and block do nothing by day
theme: standard
start: night 1
cast: { dayvig: day-vigilante, doc: doctor, rb: roleblocker, goon: goon, ann: vanilla }
steps:
  - act: { by: doc, ability: protect, target: ann }
  - act: { by: rb, ability: block, target: dayvig }
  - next: 1
  - act: { by: dayvig, ability: shoot, target: ann }
  - expect: { dead: [ann] }
---
name: "A day kill provokes no reaction, but follows links"
theme: standard
cast: { dayvig: day-vigilante, bomb: bomb+paranoid-gun-owner+lover, lover: lover, goon: goon, ann: vanilla }
steps:
  - act: { by: dayvig, ability: shoot, target: bomb }
  - expect: { dead: [bomb, lover] }
---
name: A day kill can complete a majority
theme: standard
cast: { dayvig: day-vigilante, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - vote: { by: ann, target: cy }
  - vote: { by: bob, target: cy }
  - vote: { by: goon, target: cy }
  - expect: { phase: day 1 }
  - act: { by: dayvig, ability: shoot, target: dee }
  - expect: { phase: night 1, dead: [dee, cy] }
---
name: A day kill voids the votes on the dead
theme: standard
cast: { dayvig: day-vigilante, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla, eve: vanilla }
steps:
  - vote: { by: ann, target: cy }
  - vote: { by: bob, target: cy }
  - vote: { by: dee, target: eve }
  - act: { by: dayvig, ability: shoot, target: cy }
  - next: 1
  - expect: { dead: [cy, eve] }
---
name: A day order works on an Ascetic
theme: standard
cast: { day-cop: day-cop, ascetic: ascetic, goon: goon }
steps:
  - act: { by: day-cop, ability: investigate, target: ascetic }
  - expect: { told: [{ to: day-cop, ability: investigate, result: innocent }] }
---
name: "A pardon beats a majority, and nobody dies instead"
theme: standard
cast: { governor: governor, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: governor, ability: pardon, target: ann }
  - vote: { by: ann, target: bob }
  - vote: { by: goon, target: ann }
  - vote: { by: bob, target: ann }
  - vote: { by: cy, target: ann }
  - expect: { phase: night 1, dead: [] }
---
name: "A pardon is spent at dusk, needed or not"
theme: standard
cast: { governor: governor, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: governor, ability: pardon, target: bob }
  - withdraw: { by: governor, ability: pardon }
  - next: 2
  - act: { by: governor, ability: pardon, target: bob }
  - act: { by: governor, ability: pardon, target: cy }
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { dead: [bob] }
  - next: 1
  - act: { by: governor, ability: pardon, target: cy }
    refused: true
---
name: A pardon lasts one day
theme: standard
cast: { governor: governor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: governor, ability: pardon, target: bob }
  - next: 2
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { dead: [bob] }
---
name: "A Governor can only pardon another, and by day"
theme: standard
start: night 1
cast: { governor: governor, goon: goon, ann: vanilla }
steps:
  - act: { by: governor, ability: pardon, target: ann }
    refused: true
  - next: 1
  - act: { by: governor, ability: pardon, target: governor }
    refused: true
---
name: A pardon works on an Ascetic
theme: standard
cast: { governor: governor, ascetic: ascetic, goon: goon, ann: vanilla }
steps:
  - act: { by: governor, ability: pardon, target: ascetic }
  - vote: { by: ann, target: ascetic }
  - next: 1
  - expect: { dead: [] }
---
name: A Loved player's lead can be a tie
theme: standard
cast: { loved: loved vanilla, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla, eve: vanilla }
steps:
  - vote: { by: ann, target: loved }
  - vote: { by: bob, target: loved }
  - vote: { by: cy, target: dee }
  - next: 1
  - expect: { dead: [] }
---
name: The public tally shows heads
theme: standard
cast: { double: doublevoter, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - vote: { by: double, target: bob }
  - next: 1
  - expect: { dead: [bob], announced: [(1)] }
