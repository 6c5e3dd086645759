name: The Babysitter protects a player
theme: standard
start: night 1
cast: { sitter: babysitter, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: sitter, ability: babysit, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
---
name: The Babysitter's death takes that night's target along
theme: standard
start: night 1
cast: { sitter: babysitter, doc: doctor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: sitter, ability: babysit, target: bob }
  - next: 2
  - act: { by: sitter, ability: babysit, target: ann }
  - act: { by: doc, ability: protect, target: ann }
  - act: { by: goon, ability: kill, target: sitter }
  - next: 1
  - expect: { dead: [sitter, ann] }
---
name: A blocked Babysitter takes nobody along
theme: standard
start: night 1
cast: { sitter: babysitter, rb: roleblocker, goon: goon, ann: vanilla }
steps:
  - act: { by: sitter, ability: babysit, target: ann }
  - act: { by: rb, ability: block, target: sitter }
  - act: { by: goon, ability: kill, target: sitter }
  - next: 1
  - expect: { dead: [sitter] }
---
name: A Babysitter who is voted out the next day dies alone
theme: standard
start: night 1
cast: { sitter: babysitter, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: sitter, ability: babysit, target: bob }
  - next: 1
  - vote: { by: ann, target: sitter }
  - next: 1
  - expect: { dead: [sitter] }
---
name: A Hider is safe from any number of kills
theme: standard
start: night 1
cast: { hider: hider, vig: vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: hider, ability: hide, target: ann }
  - act: { by: goon, ability: kill, target: hider }
  - act: { by: vig, ability: shoot, target: hider }
  - next: 1
  - expect: { dead: [] }
---
name: A Hider survives a host who is voted out the next day
theme: standard
start: night 1
cast: { hider: hider, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: hider, ability: hide, target: bob }
  - next: 1
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { dead: [bob] }
---
name: Two Hiders die with one host
theme: standard
start: night 1
cast: { hider1: hider, hider2: hider, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: hider1, ability: hide, target: ann }
  - act: { by: hider2, ability: hide, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann, hider1, hider2] }
---
name: Links are followed to their end
theme: standard
start: night 1
cast:
  lover1: lover
  lover2: lover+hunter
  hider: hider
  sitter: babysitter
  goon: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
steps:
  - act: { by: lover2, ability: aim, target: sitter }
  - act: { by: sitter, ability: babysit, target: ann }
  - act: { by: hider, ability: hide, target: ann }
  - act: { by: goon, ability: kill, target: lover1 }
  - next: 1
  - expect: { dead: [lover1, lover2, sitter, ann, hider] }
---
name: "Lovers die together by day, and other groups do not"
theme: standard
cast: { a: lover, b: lover, c: lover, d: lover(2), e: lover(2), goon: goon, ann: vanilla }
steps:
  - expect: { chats: { "lovers:1": [a, b, c] }, knows: { a: { b: nothing } } }
  - vote: { by: ann, target: a }
  - next: 1
  - expect: { dead: [a, b, c] }
---
name: A removal sets off no link
theme: standard
cast: { lover1: lover, lover2: lover, hunter: hunter, vengeful: vengeful, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: hunter, ability: aim, target: ann }
  - act: { by: vengeful, ability: avenge, target: bob }
  - remove: { player: lover1 }
  - remove: { player: hunter }
  - remove: { player: vengeful }
  - expect: { dead: [lover1, hunter, vengeful] }
---
name: "Cupid's lovers keep their roles, gain a chat, and die together"
theme: standard
start: night 1
cast: { cupid: cupid, cop: cop, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: cupid, ability: match, targets: [cop, ann] }
  - next: 1
  - expect: { roles: { cop: cop@town }, chats: { couple: [cop, ann] } }
  - vote: { by: bob, target: cop }
  - next: 1
  - expect: { dead: [cop, ann] }
  - act: { by: cupid, ability: match, targets: [bob, cy] }
    refused: true
---
name: Cupid's match needs both to survive the night
theme: standard
start: night 1
cast: { cupid: cupid, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cupid, ability: match, targets: [ann, bob] }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann], chats: { couple: [] } }
---
name: A Lover who is recruited still dies of grief
theme: standard
start: night 1
cast: { lover1: lover, lover2: lover, leader: cult-leader, ann: vanilla, bob: vanilla }
steps:
  - act: { by: leader, ability: recruit, target: lover1 }
  - next: 1
  - vote: { by: ann, target: lover2 }
  - next: 1
  - expect: { dead: [lover1, lover2] }
---
name: A Lover who is made vanilla still takes the other along
theme: standard
start: night 1
cast: { lover1: lover, lover2: lover, vanillaizer: vanillaizer, ann: vanilla, bob: vanilla }
steps:
  - act: { by: vanillaizer, ability: vanillaize, target: lover1 }
  - next: 1
  - expect: { chats: { lovers: [lover1, lover2] } }
  - vote: { by: ann, target: lover1 }
  - next: 1
  - expect: { dead: [lover1, lover2] }
