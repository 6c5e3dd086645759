name: The Inventor gives only the five gifts
theme: standard
start: night 1
cast: { inventor: inventor, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: inventor, ability: invent, target: ann }
    refused: true
  - act: { by: inventor, ability: invent, target: ann, as: jailkeeper }
    refused: true
  - act: { by: inventor, ability: invent, target: ann, as: doctor }
  - act: { by: inventor, ability: invent, target: ann, as: roleblocker }
  - act: { by: inventor, ability: invent, target: ann, as: tracker }
  - act: { by: inventor, ability: invent, target: ann, as: vigilante }
  - next: 1
  - expect: { told: [{ to: ann, ability: invent, result: vigilante }] }
  - next: 1
  - act: { by: ann, ability: shoot, target: bob }
  - next: 1
  - expect: { dead: [bob] }
  - next: 1
  - act: { by: ann, ability: shoot, target: cy }
    refused: true
---
name: The dead are not told of a gift
theme: standard
start: night 1
cast: { inventor: inventor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: inventor, ability: invent, target: ann, as: cop }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { notTold: [ann] }
---
name: A gift is the player's one order
theme: standard
start: night 1
cast: { inventor: inventor, doc: doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: inventor, ability: invent, target: doc, as: cop }
  - next: 2
  - act: { by: doc, ability: protect, target: ann }
  - act: { by: doc, ability: investigate, target: goon }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [ann], told: [{ to: doc, ability: investigate, result: guilty }] }
---
name: A gift takes no modifiers
theme: standard
start: night 1
cast: { inventor: inventor, doc: weak odd-night doctor, goon: goon }
steps:
  - act: { by: inventor, ability: invent, target: doc, as: cop }
  - next: 2
  - act: { by: doc, ability: investigate, target: goon }
  - next: 1
  - expect: { dead: [], told: [{ to: doc, ability: investigate, result: guilty }] }
---
name: A gift is used only when the player's own ability would be refused
theme: standard
start: night 2
cast: { inventor: inventor, cop: odd-night cop, goon: goon, ann: vanilla }
steps:
  - act: { by: inventor, ability: invent, target: cop, as: cop }
  - next: 2
  - act: { by: cop, ability: investigate, target: ann }
  - next: 2
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
  - next: 3
  - act: { by: cop, ability: investigate, target: ann }
    refused: true
---
name: A gift covers a target that the own ability may not name
theme: standard
start: night 1
cast: { inventor: inventor, cop: roaming cop, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: inventor, ability: invent, target: cop, as: cop }
  - act: { by: cop, ability: investigate, target: ann }
  - next: 2
  - act: { by: cop, ability: investigate, target: ann }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: innocent }] }
  - next: 1
  - act: { by: cop, ability: investigate, target: ann }
    refused: true
  - act: { by: cop, ability: investigate, target: bob }
---
name: "The Neighborizer's chat grows, and reveals nothing"
theme: standard
start: night 1
cast: { neighborizer: neighborizer, goon: goon, ann: vanilla }
steps:
  - expect: { chats: { gathering: [neighborizer] } }
  - act: { by: neighborizer, ability: invite, target: goon }
  - next: 2
  - act: { by: neighborizer, ability: invite, target: ann }
  - next: 1
  - expect:
      chats: { gathering: [neighborizer, goon, ann] }
      knows: { ann: { goon: nothing, neighborizer: nothing } }
---
name: Friendly Neighbors vouch in one list
theme: standard
start: night 1
cast: { a: friendly-neighbor, b: friendly-neighbor, goon: goon, ann: vanilla }
steps:
  - act: { by: a, ability: vouch, target: ann }
  - act: { by: b, ability: vouch, target: ann }
  - next: 1
  - expect: { told: [{ to: ann, ability: vouch, result: [a, b] }] }
---
name: Fruit and a message reach a player who dies that night
theme: standard
start: night 1
cast: { vendor: fruit-vendor, messenger: messenger, goon: goon, ann: vanilla }
steps:
  - act: { by: vendor, ability: give-fruit, target: ann }
  - act: { by: messenger, ability: message, target: ann, text: trust nobody }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect:
      dead: [ann]
      told:
        - { to: ann, ability: give-fruit, result: true }
        - { to: ann, ability: message, result: trust nobody }
---
name: "A message needs text, and follows a swap"
theme: standard
start: night 1
cast: { messenger: messenger, bus: bus-driver, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: messenger, ability: message, target: ann }
    refused: true
  - act: { by: messenger, ability: message, target: ann, text: hello }
  - act: { by: bus, ability: swap, targets: [ann, bob] }
  - next: 1
  - expect: { told: [{ to: bob, ability: message, result: hello }], notTold: [ann] }
---
name: Blocked fruit never arrives
theme: standard
start: night 1
cast: { vendor: fruit-vendor, rb: roleblocker, goon: goon, ann: vanilla }
steps:
  - act: { by: vendor, ability: give-fruit, target: ann }
  - act: { by: rb, ability: block, target: vendor }
  - next: 1
  - expect: { notTold: [ann] }
---
name: The Oracle's death announces the last player on whom it worked
theme: standard
start: night 1
cast: { oracle: oracle, rb: roleblocker, doc: doctor, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: oracle, ability: foresee, target: doc }
  - next: 2
  - act: { by: oracle, ability: foresee, target: goon }
  - next: 2
  - act: { by: oracle, ability: foresee, target: cop }
  - act: { by: rb, ability: block, target: oracle }
  - next: 1
  - vote: { by: ann, target: oracle }
  - next: 1
  - expect: { knows: { ann: { goon: goon, doc: nothing, cop: nothing } } }
---
name: The Oracle's order works on the night of their death
theme: standard
start: night 1
cast: { oracle: oracle, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: oracle, ability: foresee, target: cop }
  - act: { by: goon, ability: kill, target: oracle }
  - next: 1
  - expect: { knows: { ann: { cop: cop } } }
---
name: The Oracle's death uncovers a player who was cleaned
theme: standard
start: night 1
cast: { oracle: oracle, janitor: janitor, cop: cop, ann: vanilla }
steps:
  - act: { by: oracle, ability: foresee, target: cop }
  - act: { by: janitor, ability: clean, target: cop }
  - act: { by: janitor, ability: kill, target: cop }
  - next: 1
  - vote: { by: ann, target: oracle }
  - next: 1
  - expect: { knows: { ann: { cop: cop } } }
---
name: A removed Oracle announces nothing
theme: standard
start: night 1
cast: { oracle: oracle, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: oracle, ability: foresee, target: cop }
  - next: 1
  - remove: { player: oracle }
  - expect: { knows: { ann: { cop: nothing } } }
---
name: The Jack of All Trades has one use of each of four abilities
theme: standard
start: night 1
cast: { joat: jack-of-all-trades, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: joat, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: joat, ability: investigate, result: guilty }] }
  - next: 1
  - act: { by: joat, ability: investigate, target: ann }
    refused: true
  - act: { by: joat, ability: protect, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 2
  - act: { by: joat, ability: block, target: goon }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: joat, ability: shoot, target: bob }
  - next: 1
  - expect: { dead: [bob] }
  - next: 1
  - act: { by: joat, ability: shoot, target: ann }
    refused: true
  - act: { by: joat, ability: block, target: ann }
    refused: true
  - act: { by: joat, ability: protect, target: ann }
    refused: true
---
name: "A Jack of All Trades can be given other trades, each of its own kind"
theme: standard
start: night 1
cast: { joat: "jack-of-all-trades(doctor, tracker)", follower: follower, goon: goon, ann: vanilla }
steps:
  - act: { by: joat, ability: shoot, target: ann }
    refused: true
  - act: { by: joat, ability: track, target: ann }
  - act: { by: follower, ability: follow, target: joat }
  - next: 1
  - expect:
      told:
        - { to: joat, ability: track, result: [] }
        - { to: follower, ability: follow, result: [investigative] }
  - next: 1
  - act: { by: joat, ability: protect, target: ann }
  - act: { by: follower, ability: follow, target: joat }
  - next: 1
  - expect: { told: [{ to: follower, ability: follow, result: [protective] }] }
---
name: A gift does not count against the player's own limits
theme: standard
start: night 1
cast: { inventor: inventor, doc: non-consecutive roaming doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: inventor, ability: invent, target: doc, as: cop }
  - next: 2
  - act: { by: doc, ability: investigate, target: ann }
  - next: 2
  - act: { by: doc, ability: protect, target: ann }
---
name: A gift has the kind of its ability
theme: standard
start: night 1
cast: { inventor: inventor, follower: follower, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: inventor, ability: invent, target: ann, as: roleblocker }
  - next: 2
  - act: { by: ann, ability: block, target: goon }
  - act: { by: follower, ability: follow, target: ann }
  - act: { by: goon, ability: kill, target: bob }
  - next: 1
  - expect: { dead: [], told: [{ to: follower, ability: follow, result: [blocking] }] }
