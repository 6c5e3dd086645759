name: In Mountainous the Mafia kill every night
theme: standard
setup: mountainous
cast: { goon1: goon, goon2: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla, eve: vanilla }
steps:
  - next: 1
  - act: { by: goon1, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: Nightless has no kill between its days
theme: standard
setup: nightless
cast: { goon1: goon, goon2: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { phase: day 2 }
  - act: { by: goon1, ability: kill, target: ann }
    refused: true
  - vote: { by: ann, target: cy }
  - next: 1
  - expect: { winners: [goon1, goon2] }
---
name: Semi-Nightless has no kill before night 3
theme: standard
setup: semi-nightless
start: night 1
cast: { goon1: goon, goon2: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla, eve: vanilla }
steps:
  - act: { by: goon1, ability: kill, target: ann }
    refused: true
  - next: 2
  - act: { by: goon1, ability: kill, target: ann }
    refused: true
  - next: 2
  - act: { by: goon1, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann] }
---
name: "In White Flag the town wins with one Goon alive, and not with two"
theme: standard
setup: white-flag
cast: { goon1: goon, goon2: goon, goon3: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla, eve: vanilla }
steps:
  - vote: { by: ann, target: goon1 }
  - next: 1
  - expect: { winners: null }
  - next: 1
  - vote: { by: ann, target: goon2 }
  - next: 1
  - expect: { winners: [ann, bob, cy, dee, eve] }
---
name: In White Flag the Mafia win at half the living
theme: standard
setup: white-flag
cast: { goon1: goon, goon2: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { winners: [goon1, goon2] }
---
name: In Black Flag the town wins with one Goon alive
theme: standard
setup: black-flag
cast: { goon1: goon, goon2: goon, goon3: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla, eve: vanilla }
steps:
  - vote: { by: ann, target: goon1 }
  - next: 1
  - expect: { phase: day 2 }
  - vote: { by: ann, target: goon2 }
  - next: 1
  - expect: { winners: [ann, bob, cy, dee, eve] }
---
name: In Black Flag the Mafia win when three townspeople are left
theme: standard
setup: black-flag
cast: { goon1: goon, goon2: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla, eve: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { winners: null }
  - vote: { by: ann, target: cy }
  - next: 1
  - expect: { winners: [goon1, goon2] }
---
name: In Red Flag the town wins on its second Mafia elimination
theme: standard
setup: red-flag
cast:
  goon1: goon
  goon2: goon
  goon3: goon
  goon4: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
  eve: vanilla
  fay: vanilla
steps:
  - vote: { by: ann, target: goon1 }
  - next: 1
  - expect: { winners: null }
  - next: 1
  - vote: { by: ann, target: goon2 }
  - next: 1
  - expect: { winners: [ann, bob, cy, dee, eve, fay] }
---
name: In Red Flag a removal is no elimination
theme: standard
setup: red-flag
cast:
  goon1: goon
  goon2: goon
  goon3: goon
  goon4: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
  eve: vanilla
  fay: vanilla
steps:
  - remove: { player: goon1 }
  - vote: { by: ann, target: goon2 }
  - next: 1
  - expect: { winners: null }
---
name: In Vengeful the town wins by voting out the Godfather
theme: standard
setup: vengeful
cast: { gf: godfather, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - vote: { by: ann, target: gf }
  - next: 1
  - expect: { winners: [ann, bob, cy] }
---
name: In Vengeful shooting the Godfather does not win
theme: standard
setup: vengeful
cast: { gf: godfather, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: goon, ability: avenge, target: ann }
    refused: true
  - act: { by: bob, ability: avenge, target: gf }
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { dead: [bob, gf], phase: day 2 }
  - vote: { by: ann, target: goon }
  - next: 1
  - expect: { winners: [ann, bob, cy] }
---
name: In Vengeful there is no vengeance after day 1
theme: standard
setup: vengeful
cast: { gf: godfather, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: bob, ability: avenge, target: gf }
  - vote: { by: ann, target: goon }
  - next: 1
  - act: { by: cy, ability: avenge, target: gf }
    refused: true
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { dead: [goon, bob], winners: null }
---
name: In Lovers one elimination takes the whole Mafia
theme: standard
setup: lovers
cast: { a: lover@mafia, b: lover@mafia, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { phase: day 2 }
  - vote: { by: ann, target: a }
  - next: 1
  - expect: { winners: [ann, bob, cy, dee] }
---
name: In Polygamist each group dies together
theme: standard
setup: polygamist
cast:
  a: lover(5)@mafia
  b: lover(5)@mafia
  ann: lover(1)
  bob: lover(1)
  cy: lover(2)
  dee: lover(2)
  eve: lover(3)
  fay: lover(3)
steps:
  - vote: { by: ann, target: cy }
  - next: 1
  - expect: { dead: [cy, dee], phase: day 2 }
  - vote: { by: ann, target: a }
  - next: 1
  - expect: { winners: [ann, bob, cy, dee, eve, fay] }
---
name: In Cop 9 the Cop starts knowing a townsperson
theme: standard
setup: cop-9
cast: { goon: goon, cop: cop, survivor: survivor, ann: vanilla }
steps:
  - expect: { knows: { cop: { ann: town, goon: nothing }, ann: { cop: nothing } } }
---
name: In Cop 13 the Cop starts knowing a townsperson
theme: standard
setup: cop-13
cast: { goon: goon, cop: cop, survivor: survivor, ann: vanilla }
steps:
  - expect: { knows: { cop: { ann: town, goon: nothing } } }
---
name: In Jungle Republic only the Werewolves kill
theme: standard
setup: jungle-republic
start: night 1
cast: { goon: goon, wolf: vanilla@werewolf, seer: seer, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: goon, ability: kill, target: ann }
    refused: true
  - act: { by: wolf, ability: kill, target: ann }
  - act: { by: seer, ability: check, target: wolf }
  - next: 1
  - expect: { dead: [ann], told: [{ to: seer, ability: check, result: true }] }
---
name: In Jungle Republic the Mafia win at half even while a Werewolf lives
theme: standard
setup: jungle-republic
cast: { goon1: goon, goon2: goon, wolf: vanilla@werewolf, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { winners: [goon1, goon2] }
---
name: In Jungle Republic the Werewolves must outlast the Mafia
theme: standard
setup: jungle-republic
cast: { goon: goon, wolf1: vanilla@werewolf, wolf2: vanilla@werewolf, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { winners: null }
  - act: { by: wolf1, ability: kill, target: goon }
  - next: 1
  - expect: { winners: [wolf1, wolf2] }
---
name: In Friends and Enemies the Masons know each other
theme: standard
setup: friends-and-enemies
cast: { goon: goon, mason1: mason, mason2: mason, ann: vanilla, bob: vanilla }
steps:
  - expect: { chats: { masons: [mason1, mason2] }, knows: { mason1: { mason2: town } } }
