name: A Vengeful player who is killed at night takes nobody
theme: standard
start: night 1
cast: { vengeful: vengeful, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: vengeful, ability: avenge, target: vengeful }
    refused: true
  - act: { by: vengeful, ability: avenge, target: ann }
  - act: { by: goon, ability: kill, target: vengeful }
  - next: 1
  - expect: { dead: [vengeful] }
---
name: "Vengeance lasts, can be changed, and meets bulletproof"
theme: standard
start: night 1
cast: { vengeful: vengeful, bp: bulletproof, goon: goon, ann: vanilla }
steps:
  - act: { by: vengeful, ability: avenge, target: ann }
  - act: { by: vengeful, ability: avenge, target: bp }
  - next: 1
  - vote: { by: ann, target: vengeful }
  - next: 1
  - expect: { dead: [vengeful] }
---
name: "Vengeance provokes no reaction, but follows links"
theme: standard
start: night 1
cast: { vengeful: vengeful, bomb: bomb+lover, lover: lover, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: vengeful, ability: avenge, target: bomb }
  - next: 1
  - vote: { by: ann, target: vengeful }
  - next: 1
  - expect: { dead: [vengeful, bomb, lover] }
---
name: Only the eliminated player dies by vote
theme: standard
cast: { lover: lover, vengeful: vengeful+lover, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: vengeful, ability: avenge, target: bob }
  - vote: { by: ann, target: lover }
  - next: 1
  - expect: { dead: [lover, vengeful] }
---
name: A lasting order is no action and no visit
theme: standard
start: night 1
cast: { hunter: hunter+cop, tracker: tracker, rb: roleblocker, goon: goon, ann: vanilla }
steps:
  - act: { by: hunter, ability: investigate, target: goon }
  - act: { by: hunter, ability: aim, target: ann }
  - act: { by: tracker, ability: track, target: hunter }
  - next: 1
  - expect:
      told:
        - { to: hunter, ability: investigate, result: guilty }
        - { to: tracker, ability: track, result: [goon] }
  - next: 1
  - act: { by: rb, ability: block, target: hunter }
  - act: { by: goon, ability: kill, target: hunter }
  - next: 1
  - expect: { dead: [hunter, ann] }
---
name: A lasting order is void once its target has died
theme: standard
start: night 1
cast: { hunter: hunter, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: hunter, ability: aim, target: bob }
  - act: { by: goon, ability: kill, target: bob }
  - next: 1
  - act: { by: hunter, ability: aim, target: bob }
    refused: true
  - vote: { by: ann, target: hunter }
  - next: 1
  - expect: { dead: [bob, hunter] }
---
name: Nothing stops the Hunter
theme: standard
cast: { hunter: hunter, bp: bulletproof, dayvig: day-vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: hunter, ability: aim, target: bp }
  - act: { by: dayvig, ability: shoot, target: hunter }
  - expect: { dead: [hunter, bp] }
---
name: A withdrawn aim takes nobody
theme: standard
cast: { hunter: hunter, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: hunter, ability: aim, target: bob }
  - next: 2
  - withdraw: { by: hunter, ability: aim }
  - vote: { by: ann, target: hunter }
  - next: 1
  - expect: { dead: [hunter] }
---
name: The Supersaint takes the latest voter
theme: standard
cast: { supersaint: supersaint, bp: bulletproof, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: supersaint }
  - vote: { by: bob, target: supersaint }
  - vote: { by: bp, target: supersaint }
  - expect: { dead: [supersaint, bp] }
---
name: A vote that was taken back does not count for the Supersaint
theme: standard
cast:
  supersaint: supersaint
  goon: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
  eve: vanilla
  fay: vanilla
steps:
  - vote: { by: ann, target: supersaint }
  - vote: { by: bob, target: supersaint }
  - vote: { by: cy, target: supersaint }
  - unvote: { by: cy }
  - next: 1
  - expect: { dead: [supersaint, bob] }
---
name: A vote that is cast again is the latest
theme: standard
cast:
  supersaint: supersaint
  goon: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
  eve: vanilla
  fay: vanilla
steps:
  - vote: { by: ann, target: supersaint }
  - vote: { by: bob, target: supersaint }
  - vote: { by: ann, target: cy }
  - vote: { by: ann, target: supersaint }
  - next: 1
  - expect: { dead: [supersaint, ann] }
---
name: A Supersaint who is killed takes nobody
theme: standard
cast: { supersaint: supersaint, dayvig: day-vigilante, goon: goon, ann: vanilla }
steps:
  - vote: { by: ann, target: supersaint }
  - act: { by: dayvig, ability: shoot, target: supersaint }
  - expect: { dead: [supersaint] }
---
name: "The Hunter takes an Ascetic along, by night too"
theme: standard
start: night 1
cast: { hunter: hunter, ascetic: ascetic, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: hunter, ability: aim, target: ascetic }
  - act: { by: goon, ability: kill, target: hunter }
  - next: 1
  - expect: { dead: [hunter, ascetic] }
---
name: "The Hunter's aim is not moved, and reaches a Commuter"
theme: standard
start: night 1
cast: { hunter: hunter, commuter: commuter, rod: lightning-rod, vig: strong-willed vigilante, goon: goon }
steps:
  - act: { by: hunter, ability: aim, target: commuter }
  - act: { by: commuter, ability: commute }
  - act: { by: rod, ability: attract }
  - act: { by: vig, ability: shoot, target: hunter }
  - next: 1
  - expect: { dead: [hunter, commuter] }
---
name: A pardoned player takes no vengeance
theme: standard
cast: { vengeful: vengeful, governor: governor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: vengeful, ability: avenge, target: bob }
  - act: { by: governor, ability: pardon, target: vengeful }
  - vote: { by: ann, target: vengeful }
  - next: 1
  - expect: { dead: [] }
---
name: A Strongman's vengeance meets nothing
theme: standard
cast:
  vengeful: vengeful+strongman
  bp: bulletproof
  goon: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
steps:
  - act: { by: vengeful, ability: avenge, target: bp }
  - vote: { by: ann, target: vengeful }
  - next: 1
  - expect: { dead: [vengeful, bp] }
