name: The Janitor learns nothing if the target lives
theme: standard
start: night 1
cast: { janitor: janitor, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: janitor, ability: clean, target: bob }
  - next: 1
  - expect: { notTold: [janitor] }
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { revealed: { bob: vanilla } }
---
name: The Janitor cleans anyone's kill
theme: standard
start: night 1
cast: { janitor: janitor, vig: vigilante, cop: 1-shot cop }
steps:
  - act: { by: janitor, ability: clean, target: cop }
  - act: { by: vig, ability: shoot, target: cop }
  - next: 1
  - expect: { revealed: { cop: nothing }, told: [{ to: janitor, ability: clean, result: cop@town }] }
---
name: The Janitor cleans a death by a link
theme: standard
start: night 1
cast: { janitor: janitor, lover1: lover, lover2: lover }
steps:
  - act: { by: janitor, ability: clean, target: lover2 }
  - act: { by: janitor, ability: kill, target: lover1 }
  - next: 1
  - expect:
      revealed: { lover1: lover, lover2: nothing }
      told: [{ to: janitor, ability: clean, result: lover@town }]
---
name: A blocked Janitor cleans nothing
theme: standard
start: night 1
cast: { janitor: janitor, vig: vigilante, rb: roleblocker, ann: vanilla }
steps:
  - act: { by: janitor, ability: clean, target: ann }
  - act: { by: vig, ability: shoot, target: ann }
  - act: { by: rb, ability: block, target: janitor }
  - next: 1
  - expect: { revealed: { ann: vanilla } }
---
name: The Tailor disguises a death tonight
theme: standard
start: night 1
cast: { tailor: tailor, ann: vanilla, bob: vanilla }
steps:
  - act: { by: tailor, ability: tailor, target: ann }
    refused: true
  - act: { by: tailor, ability: tailor, target: ann, as: godfather }
  - act: { by: tailor, ability: kill, target: ann }
  - next: 1
  - expect: { revealed: { ann: godfather }, roles: { ann: vanilla@town } }
---
name: "A disguise lasts through tomorrow, and no longer"
theme: standard
start: night 1
cast: { tailor1: tailor, tailor2: tailor, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: tailor1, ability: tailor, target: bob, as: cop }
  - act: { by: tailor2, ability: tailor, target: cy, as: cop }
  - next: 1
  - vote: { by: ann, target: bob }
  - next: 1
  - act: { by: tailor1, ability: kill, target: cy }
  - next: 1
  - expect: { revealed: { bob: cop, cy: vanilla } }
---
name: A disguise shows the role's own team
theme: standard
rules: { revealKilled: team }
start: night 1
cast: { tailor: tailor, ann: vanilla, bob: vanilla }
steps:
  - act: { by: tailor, ability: tailor, target: ann, as: godfather }
  - act: { by: tailor, ability: kill, target: ann }
  - next: 1
  - expect: { revealed: { ann: mafia } }
---
name: A cleaning and a flipless death beat a disguise
theme: standard
start: night 1
cast:
  tailor1: tailor
  tailor2: tailor
  janitor: janitor
  vig: vigilante
  shy: flipless vanilla
  ann: vanilla
  bob: vanilla
steps:
  - act: { by: tailor1, ability: tailor, target: ann, as: cop }
  - act: { by: tailor2, ability: tailor, target: shy, as: cop }
  - act: { by: janitor, ability: clean, target: ann }
  - act: { by: janitor, ability: kill, target: ann }
  - act: { by: vig, ability: shoot, target: shy }
  - next: 1
  - expect: { revealed: { ann: nothing, shy: nothing } }
---
name: A disguise fools no investigation
theme: standard
start: night 1
cast: { tailor: tailor, full-cop: full-cop, ann: vanilla }
steps:
  - act: { by: tailor, ability: tailor, target: ann, as: godfather }
  - act: { by: full-cop, ability: unmask, target: ann }
  - next: 1
  - expect: { told: [{ to: full-cop, ability: unmask, result: vanilla@town }] }
---
name: "A blackmailed player is told, and can still vote"
theme: standard
start: night 1
cast: { blackmailer: blackmailer, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: blackmailer, ability: blackmail, target: ann }
  - next: 1
  - expect: { told: [{ to: ann, ability: blackmail, result: true }] }
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { dead: [bob] }
