name: The town wins with its dead when no hostile player lives
theme: standard
start: night 1
cast: { goon: goon, cop: cop, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: goon, ability: kill, target: cop }
  - next: 1
  - vote: { by: ann, target: goon }
  - next: 1
  - expect: { winners: [cop, ann, bob, cy] }
---
name: Two hostile sides keep the game going
theme: standard
cast: { goon1: goon, goon2: goon, wolf: vanilla@werewolf, ann: vanilla }
steps:
  - vote: { by: goon1, target: ann }
  - next: 1
  - expect: { winners: null }
  - act: { by: goon1, ability: kill, target: wolf }
  - next: 1
  - expect: { winners: [goon1, goon2] }
---
name: Each Serial Killer is a side of their own
theme: standard
start: night 1
cast: { sk1: serial-killer, sk2: serial-killer, ann: vanilla }
steps:
  - act: { by: sk1, ability: shoot, target: ann }
  - next: 1
  - expect: { winners: null }
  - next: 1
  - act: { by: sk1, ability: shoot, target: sk2 }
  - next: 1
  - expect: { winners: [sk1] }
---
name: An Arsonist wins at half the living
theme: standard
cast: { arsonist: arsonist, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { winners: [arsonist] }
---
name: "The Cult wins at half the living, with its recruits"
theme: standard
start: night 1
cast: { leader: cult-leader, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: leader, ability: recruit, target: ann }
  - next: 1
  - expect: { winners: [leader, ann] }
---
name: The dead win with the team that they ended on
theme: standard
start: night 1
cast: { leader: cult-leader, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla, eve: vanilla }
steps:
  - act: { by: leader, ability: recruit, target: ann }
  - next: 1
  - vote: { by: bob, target: ann }
  - next: 1
  - act: { by: leader, ability: recruit, target: bob }
  - next: 1
  - expect: { winners: null }
  - vote: { by: bob, target: cy }
  - next: 1
  - expect: { winners: [leader, ann, bob] }
---
name: A Traitor is in neither count
theme: standard
cast: { goon: goon, traitor: traitor, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - vote: { by: ann, target: cy }
  - next: 1
  - expect: { winners: null }
  - act: { by: goon, ability: kill, target: bob }
  - next: 1
  - expect: { winners: [goon, traitor] }
---
name: A Traitor alone keeps no side in the game
theme: standard
cast: { goon: goon, traitor: traitor, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - vote: { by: ann, target: goon }
  - next: 1
  - expect: { winners: [ann, bob, cy] }
---
name: A harmless solo counts among the living
theme: standard
cast: { goon: goon, survivor: survivor, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { winners: null }
  - act: { by: goon, ability: kill, target: survivor }
  - next: 1
  - expect: { winners: [goon] }
---
name: A day kill ends the game at once
theme: standard
cast: { goon: goon, dayvig: day-vigilante, ann: vanilla, bob: vanilla }
steps:
  - act: { by: dayvig, ability: shoot, target: goon }
  - expect: { winners: [dayvig, ann, bob] }
---
name: A removal ends the game at once
theme: standard
start: night 1
cast: { goon: goon, ann: vanilla, bob: vanilla }
steps:
  - remove: { player: ann }
  - expect: { winners: [goon] }
---
name: When everyone dies it is a draw
theme: standard
start: night 1
cast: { goon: goon, vig: vigilante, hider: hider }
steps:
  - act: { by: goon, ability: kill, target: vig }
  - act: { by: vig, ability: shoot, target: goon }
  - act: { by: hider, ability: hide, target: vig }
  - next: 1
  - expect: { winners: [] }
---
name: "The last two sides can die together, and a Survivor wins alone"
theme: standard
start: night 1
cast: { goon: goon, vig: vigilante, survivor: survivor }
steps:
  - act: { by: goon, ability: kill, target: vig }
  - act: { by: vig, ability: shoot, target: goon }
  - next: 1
  - expect: { winners: [survivor] }
---
name: The Witch wins beside the Mafia
theme: standard
start: night 1
cast: { goon: goon, witch: witch, ann: vanilla }
steps:
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { winners: [goon, witch] }
---
name: "The Witch loses when the town wins, and a Survivor does not"
theme: standard
cast: { goon: goon, witch: witch, survivor: survivor, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: goon }
  - next: 1
  - expect: { winners: [ann, bob, survivor] }
---
name: An Amnesiac who remembers nobody cannot win
theme: standard
cast: { goon: goon, amnesiac: amnesiac, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: goon }
  - next: 1
  - expect: { winners: [ann, bob] }
---
name: A Jester who is killed does not win
theme: standard
start: night 1
cast: { goon: goon, jester: jester, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: goon, ability: kill, target: jester }
  - next: 1
  - vote: { by: ann, target: goon }
  - next: 1
  - expect: { winners: [ann, bob, cy] }
---
name: A Jester who is voted out wins even a stalemate
theme: standard
rules: { stalemateCycles: 1 }
cast: { goon: goon, jester: jester, survivor: survivor, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - vote: { by: ann, target: jester }
  - next: 1
  - expect: { winners: null }
  - next: 2
  - expect: { winners: [jester] }
---
name: The Executioner's win stands after their death
theme: standard
cast: { goon: goon, executioner: executioner(bob), ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla, eve: vanilla }
steps:
  - vote: { by: ann, target: bob }
  - next: 1
  - expect: { winners: null }
  - act: { by: goon, ability: kill, target: executioner }
  - next: 1
  - vote: { by: ann, target: goon }
  - next: 1
  - expect: { winners: [executioner, ann, bob, cy, dee, eve] }
---
name: A dead Executioner does not win
theme: standard
start: night 1
cast: { goon: goon, executioner: executioner(bob), ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla, eve: vanilla }
steps:
  - act: { by: goon, ability: kill, target: executioner }
  - next: 1
  - vote: { by: ann, target: bob }
  - next: 1
  - next: 1
  - vote: { by: ann, target: goon }
  - next: 1
  - expect: { winners: [ann, bob, cy, dee, eve] }
---
name: An Executioner whose target is killed becomes a Jester
theme: standard
start: night 1
cast: { executioner: executioner(bob), goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: goon, ability: kill, target: bob }
  - next: 1
  - expect: { roles: { executioner: jester@solo } }
---
name: An Executioner whose target is removed becomes a Jester
theme: standard
cast: { executioner: executioner(bob), goon: goon, ann: vanilla, bob: vanilla }
steps:
  - remove: { player: bob }
  - expect: { roles: { executioner: jester@solo } }
---
name: An Executioner whose target dies of grief becomes a Jester
theme: standard
cast: { executioner: executioner(lover1), lover1: lover, lover2: lover, goon: goon, ann: vanilla }
steps:
  - vote: { by: ann, target: lover2 }
  - next: 1
  - expect: { roles: { executioner: jester@solo } }
---
name: An Executioner who dies by the target's vengeance has still won
theme: standard
cast: { goon: goon, executioner: executioner(vengeful), vengeful: vengeful, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: vengeful, ability: avenge, target: executioner }
  - vote: { by: ann, target: vengeful }
  - next: 1
  - next: 1
  - vote: { by: ann, target: goon }
  - next: 1
  - expect: { winners: [executioner, vengeful, ann, bob, cy] }
---
name: Vengeance comes before the check for a win
theme: standard
cast: { goon: goon, vengeful: vengeful, ann: vanilla }
steps:
  - act: { by: vengeful, ability: avenge, target: goon }
  - vote: { by: ann, target: vengeful }
  - next: 1
  - expect: { winners: [vengeful, ann] }
---
name: The Supersaint's victim dies before the check for a win
theme: standard
cast: { goon: goon, supersaint: supersaint, ann: vanilla }
steps:
  - vote: { by: ann, target: supersaint }
  - vote: { by: goon, target: supersaint }
  - expect: { winners: [supersaint, ann] }
