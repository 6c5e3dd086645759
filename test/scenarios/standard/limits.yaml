name: N-shot counts each ability by itself
theme: standard
start: night 1
cast: { both: 2-shot cop+doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: both, ability: investigate, target: ann }
  - next: 2
  - act: { by: both, ability: investigate, target: ann }
  - next: 2
  - act: { by: both, ability: investigate, target: ann }
    refused: true
  - act: { by: both, ability: protect, target: ann }
---
name: N-shot replaces a role's own number
theme: standard
start: night 1
cast: { veteran: 1-shot veteran, governor: 2-shot governor, goon: goon, ann: vanilla }
steps:
  - act: { by: veteran, ability: alert }
  - next: 1
  - act: { by: governor, ability: pardon, target: ann }
  - next: 1
  - act: { by: veteran, ability: alert }
    refused: true
  - next: 1
  - act: { by: governor, ability: pardon, target: ann }
  - next: 2
  - act: { by: governor, ability: pardon, target: ann }
    refused: true
---
name: A modifier never limits the team's kill
theme: standard
start: night 1
cast: { cop: 1-shot even-night loyal cop@mafia, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: cop, ability: kill, target: ann }
  - next: 2
  - act: { by: cop, ability: kill, target: bob }
  - next: 1
  - expect: { dead: [ann, bob] }
---
name: Two-shot bulletproof stops two kills in one night
theme: standard
start: night 1
cast: { bp: 2-shot bulletproof, vig: vigilante, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: goon, ability: kill, target: bp }
  - act: { by: vig, ability: shoot, target: bp }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: goon, ability: kill, target: bp }
  - next: 1
  - expect: { dead: [bp] }
---
name: A Strongman spends a shot whether or not it is needed
theme: standard
start: night 1
cast: { strongman: 1-shot strongman, doc: doctor, ann: vanilla, bob: vanilla }
steps:
  - act: { by: strongman, ability: kill, target: ann }
  - next: 2
  - act: { by: strongman, ability: kill, target: bob }
  - act: { by: doc, ability: protect, target: bob }
  - next: 1
  - expect: { dead: [ann] }
---
name: A Strongman keeps the shot on a night without a kill
theme: standard
start: night 1
cast: { cop: cop+1-shot strongman, doc: doctor, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: ann }
  - next: 2
  - act: { by: cop, ability: kill, target: bob }
  - act: { by: doc, ability: protect, target: bob }
  - next: 1
  - expect: { dead: [bob] }
---
name: A Ninja spends a shot even when blocked
theme: standard
start: night 1
cast: { ninja: 1-shot ninja, tracker: tracker, rb: roleblocker, ann: vanilla, bob: vanilla }
steps:
  - act: { by: ninja, ability: kill, target: ann }
  - act: { by: rb, ability: block, target: ninja }
  - next: 2
  - act: { by: ninja, ability: kill, target: bob }
  - act: { by: tracker, ability: track, target: ninja }
  - next: 1
  - expect: { told: [{ to: tracker, ability: track, result: [bob] }] }
---
name: One Ninja shot hides both of a night's orders
theme: standard
start: night 1
cast: { ninja: cop+1-shot ninja, tracker: tracker, ann: vanilla, bob: vanilla }
steps:
  - next: 2
  - act: { by: ninja, ability: investigate, target: ann }
  - act: { by: ninja, ability: kill, target: bob }
  - act: { by: tracker, ability: track, target: ninja }
  - next: 1
  - expect: { told: [{ to: tracker, ability: track, result: [] }] }
---
name: Night-N works on that night alone
theme: standard
start: night 1
cast: { cop: night-2 cop, goon: goon, ann: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: ann }
    refused: true
  - next: 2
  - act: { by: cop, ability: investigate, target: ann }
  - next: 2
  - act: { by: cop, ability: investigate, target: ann }
    refused: true
---
name: A Novice waits one night
theme: standard
start: night 1
cast: { cop: novice cop, goon: goon, ann: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: ann }
    refused: true
  - next: 2
  - act: { by: cop, ability: investigate, target: ann }
  - next: 2
  - act: { by: cop, ability: investigate, target: ann }
---
name: "Odd-night confines bulletproof, by day too"
theme: standard
start: night 1
cast: { a: odd-night bulletproof, b: odd-night bulletproof, dayvig: day-vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: goon, ability: kill, target: a }
  - next: 1
  - expect: { dead: [] }
  - next: 1
  - act: { by: goon, ability: kill, target: a }
  - next: 1
  - act: { by: dayvig, ability: shoot, target: b }
  - expect: { dead: [a, b] }
---
name: Even-night confines an Ascetic
theme: standard
start: night 1
cast: { ascetic: even-night ascetic, cop: cop, goon: goon }
steps:
  - act: { by: cop, ability: investigate, target: ascetic }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: innocent }] }
  - next: 1
  - act: { by: cop, ability: investigate, target: ascetic }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: Novice confines a Bomb and a Paranoid Gun Owner
theme: standard
start: night 1
cast: { bomb: novice bomb, pgo: novice paranoid-gun-owner, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: goon, ability: kill, target: bomb }
  - act: { by: cop, ability: investigate, target: pgo }
  - next: 1
  - expect: { dead: [bomb] }
  - next: 1
  - act: { by: cop, ability: investigate, target: pgo }
  - next: 1
  - expect: { dead: [bomb, cop] }
---
name: Night-N confines a Strongman and a Ninja
theme: standard
start: night 1
cast: { killer: night-2 strongman+ninja, doc: doctor, tracker: tracker, ann: vanilla }
steps:
  - act: { by: killer, ability: kill, target: ann }
  - act: { by: doc, ability: protect, target: ann }
  - act: { by: tracker, ability: track, target: killer }
  - next: 1
  - expect: { dead: [], told: [{ to: tracker, ability: track, result: [ann] }] }
  - next: 1
  - act: { by: killer, ability: kill, target: ann }
  - act: { by: doc, ability: protect, target: ann }
  - act: { by: tracker, ability: track, target: killer }
  - next: 1
  - expect: { dead: [ann], told: [{ to: tracker, ability: track, result: [] }] }
---
name: "Non-consecutive rests after any of the seat's orders, even a blocked one"
theme: standard
start: night 1
cast: { both: non-consecutive cop+doctor, rb: roleblocker, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: both, ability: investigate, target: ann }
  - act: { by: rb, ability: block, target: both }
  - next: 2
  - act: { by: both, ability: investigate, target: bob }
    refused: true
  - act: { by: both, ability: protect, target: bob }
    refused: true
  - next: 2
  - act: { by: both, ability: investigate, target: bob }
---
name: Non-consecutive ignores the team's kill
theme: standard
start: night 1
cast: { cop: non-consecutive cop@mafia, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: cop, ability: kill, target: ann }
  - next: 2
  - act: { by: cop, ability: investigate, target: bob }
---
name: "Indecisive forbids last night's player, for any ability"
theme: standard
start: night 1
cast: { both: indecisive cop+doctor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: both, ability: investigate, target: ann }
  - next: 2
  - act: { by: both, ability: investigate, target: ann }
    refused: true
  - act: { by: both, ability: protect, target: ann }
    refused: true
  - act: { by: both, ability: investigate, target: bob }
  - next: 2
  - act: { by: both, ability: investigate, target: ann }
---
name: "Indecisive goes by the player named, not the one reached"
theme: standard
start: night 1
cast: { cop: indecisive cop, bus: bus-driver, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: ann }
  - act: { by: bus, ability: swap, targets: [ann, bob] }
  - next: 2
  - act: { by: cop, ability: investigate, target: ann }
    refused: true
  - act: { by: cop, ability: investigate, target: bob }
---
name: "Roaming forbids every player named before, for any ability"
theme: standard
start: night 1
cast: { both: roaming cop+doctor, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: both, ability: investigate, target: ann }
  - next: 2
  - act: { by: both, ability: investigate, target: bob }
  - next: 2
  - act: { by: both, ability: investigate, target: ann }
    refused: true
  - act: { by: both, ability: protect, target: ann }
    refused: true
  - act: { by: both, ability: investigate, target: cy }
---
name: A self-targeting Doctor can save themself
theme: standard
start: night 1
cast: { doc: self-targeting doctor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: doc, ability: protect, target: doc }
  - act: { by: goon, ability: kill, target: doc }
  - next: 1
  - expect: { dead: [] }
---
name: A compulsive player with one legal order gives it
theme: standard
start: night 1
cast: { cop: compulsive roaming cop, goon: goon, ann: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: ann }
  - next: 3
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
  - next: 2
  - expect: { notTold: [cop] }
---
name: A compulsive player's own order stands
theme: standard
start: night 1
cast: { vig: compulsive vigilante, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: vig, ability: shoot, target: bob }
  - next: 1
  - expect: { dead: [bob] }
