name: "The Vanillaizer takes role and modifiers, and leaves team and chats"
theme: standard
start: night 1
cast: { vanillaizer: vanillaizer, mason1: 1-shot mason+cop, mason2: mason, ann: vanilla }
steps:
  - act: { by: vanillaizer, ability: vanillaize, target: mason1 }
  - next: 1
  - expect: { roles: { mason1: vanilla@town }, chats: { masons: [mason1, mason2] } }
  - next: 1
  - act: { by: mason1, ability: investigate, target: ann }
    refused: true
---
name: The Vanillaizer fails on a solo
theme: standard
start: night 1
cast: { vanillaizer: vanillaizer, survivor: survivor, ann: vanilla }
steps:
  - act: { by: vanillaizer, ability: vanillaize, target: survivor }
  - next: 1
  - expect: { roles: { survivor: survivor@solo } }
---
name: "A vanillaized Godfather stays on the Mafia, and reads guilty"
theme: standard
start: night 1
cast: { vanillaizer: vanillaizer@town, gf: godfather, cop: cop, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - act: { by: vanillaizer, ability: vanillaize, target: gf }
  - next: 1
  - expect: { roles: { gf: vanilla@mafia }, chats: { mafia: [gf] } }
  - next: 1
  - act: { by: cop, ability: investigate, target: gf }
  - act: { by: gf, ability: kill, target: ann }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }], dead: [ann] }
---
name: "A recruit loses their role, and keeps their chats"
theme: standard
start: night 1
cast:
  leader: cult-leader
  mason1: mason
  mason2: mason
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
  eve: vanilla
  fay: vanilla
steps:
  - act: { by: leader, ability: recruit, target: mason1 }
  - next: 1
  - expect: { roles: { mason1: vanilla@cult }, chats: { cult: [leader, mason1], masons: [mason1, mason2] } }
  - next: 1
  - act: { by: leader, ability: kill, target: ann }
    refused: true
---
name: Recruiting fails outside the town
theme: standard
start: night 1
cast: { leader: cult-leader, survivor: survivor, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: leader, ability: recruit, target: goon }
  - next: 2
  - act: { by: leader, ability: recruit, target: survivor }
  - next: 1
  - expect: { roles: { goon: goon@mafia, survivor: survivor@solo } }
---
name: A player who dies is not recruited
theme: standard
start: night 1
cast: { leader: cult-leader, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: leader, ability: recruit, target: ann }
  - act: { by: goon, ability: kill, target: ann }
  - next: 1
  - expect: { roles: { ann: vanilla@town } }
---
name: A dying Cult Leader still recruits
theme: standard
start: night 1
cast: { leader: cult-leader, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: leader, ability: recruit, target: ann }
  - act: { by: goon, ability: kill, target: leader }
  - next: 1
  - expect: { roles: { ann: vanilla@cult } }
---
name: "The dying still vanillaize, invite and give"
theme: standard
start: night 1
cast:
  vanillaizer: vanillaizer
  neighborizer: neighborizer
  inventor: inventor
  cop: cop
  vig1: vigilante
  vig2: vigilante
  goon: goon
  ann: vanilla
  bob: vanilla
steps:
  - act: { by: vanillaizer, ability: vanillaize, target: cop }
  - act: { by: neighborizer, ability: invite, target: ann }
  - act: { by: inventor, ability: invent, target: bob, as: cop }
  - act: { by: vig1, ability: shoot, target: vanillaizer }
  - act: { by: vig2, ability: shoot, target: neighborizer }
  - act: { by: goon, ability: kill, target: inventor }
  - next: 1
  - expect:
      dead: [vanillaizer, neighborizer, inventor]
      roles: { cop: vanilla@town }
      chats: { gathering: [ann] }
      told: [{ to: bob, ability: invent, result: cop }]
---
name: A change of role keeps vests and gifts
theme: standard
start: night 1
cast: { armourer: armourer, inventor: inventor, vanillaizer: vanillaizer, doc: doctor, ann: vanilla }
steps:
  - act: { by: armourer, ability: armour, target: doc }
  - act: { by: inventor, ability: invent, target: doc, as: cop }
  - next: 2
  - act: { by: vanillaizer, ability: vanillaize, target: doc }
  - next: 2
  - act: { by: doc, ability: investigate, target: ann }
  - act: { by: vanillaizer, ability: kill, target: doc }
  - next: 1
  - expect: { dead: [], told: [{ to: doc, ability: investigate, result: innocent }] }
---
name: A change of role drops a lasting order
theme: standard
start: night 1
cast: { hunter: hunter, vanillaizer: vanillaizer, ann: vanilla, bob: vanilla }
steps:
  - act: { by: hunter, ability: aim, target: bob }
  - act: { by: vanillaizer, ability: vanillaize, target: hunter }
  - next: 1
  - vote: { by: ann, target: hunter }
  - next: 1
  - expect: { dead: [hunter] }
---
name: "The Amnesiac takes a dead player's seat, with fresh uses"
theme: standard
start: night 1
cast: { amnesiac: amnesiac, cop: 1-shot cop, goon: goon, ann: vanilla }
steps:
  - act: { by: amnesiac, ability: remember, target: cop }
    refused: true
  - act: { by: cop, ability: investigate, target: ann }
  - act: { by: goon, ability: kill, target: cop }
  - next: 2
  - act: { by: amnesiac, ability: remember, target: cop }
  - next: 1
  - expect: { roles: { amnesiac: cop@town } }
  - next: 1
  - act: { by: amnesiac, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: amnesiac, ability: investigate, result: guilty }] }
  - next: 1
  - act: { by: amnesiac, ability: investigate, target: ann }
    refused: true
---
name: The Amnesiac joins the seat's team and chat
theme: standard
cast: { amnesiac: amnesiac, gf: godfather, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla }
steps:
  - vote: { by: ann, target: gf }
  - next: 1
  - act: { by: amnesiac, ability: remember, target: gf }
  - next: 1
  - expect:
      roles: { amnesiac: godfather@mafia }
      chats: { mafia: [goon, amnesiac] }
      knows: { amnesiac: { goon: goon } }
---
name: The Amnesiac takes the seat as it was dealt
theme: standard
start: night 1
cast:
  amnesiac: amnesiac
  leader: cult-leader
  mason1: mason
  mason2: mason
  goon: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
steps:
  - act: { by: leader, ability: recruit, target: mason1 }
  - next: 1
  - vote: { by: goon, target: mason1 }
  - next: 1
  - act: { by: amnesiac, ability: remember, target: mason1 }
  - next: 1
  - expect: { roles: { amnesiac: mason@town }, chats: { masons: [amnesiac, mason2] } }
---
name: An Amnesiac who remembers a Lover is bound to the group
theme: standard
cast: { amnesiac: amnesiac, lover1: lover, lover2: lover, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - remove: { player: lover1 }
  - next: 1
  - act: { by: amnesiac, ability: remember, target: lover1 }
  - next: 1
  - vote: { by: ann, target: lover2 }
  - next: 1
  - expect: { dead: [lover1, lover2, amnesiac] }
---
name: The Universal Backup passes over the plain and other teams
theme: standard
cast:
  heir: universal-backup
  gf: godfather
  goon: goon
  doc: doctor
  cop: cop
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
steps:
  - vote: { by: ann, target: gf }
  - next: 1
  - act: { by: goon, ability: kill, target: bob }
  - next: 1
  - expect: { roles: { heir: universal-backup@town } }
  - vote: { by: ann, target: doc }
  - next: 1
  - expect: { roles: { heir: doctor@town } }
  - act: { by: goon, ability: kill, target: cop }
  - next: 1
  - expect: { roles: { heir: doctor@town } }
---
name: "The Universal Backup inherits modifiers, with fresh uses"
theme: standard
start: night 1
cast: { heir: universal-backup, cop: 1-shot cop, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: cop, ability: investigate, target: ann }
  - act: { by: goon, ability: kill, target: cop }
  - next: 2
  - act: { by: heir, ability: investigate, target: ann }
  - next: 2
  - act: { by: heir, ability: investigate, target: bob }
    refused: true
---
name: "The Universal Backup inherits at a day kill or a removal, and joins the chat"
theme: standard
cast:
  heir1: universal-backup
  heir2: universal-backup@mafia
  dayvig: day-vigilante
  mason1: mason
  mason2: mason
  gf: godfather
steps:
  - act: { by: dayvig, ability: shoot, target: mason1 }
  - expect: { roles: { heir1: mason@town }, chats: { masons: [heir1, mason2] } }
  - remove: { player: gf }
  - expect: { roles: { heir2: godfather@mafia } }
---
name: The Universal Backup inherits before being made vanilla
theme: standard
start: night 1
cast: { heir: universal-backup, vanillaizer: vanillaizer, cop: cop }
steps:
  - act: { by: vanillaizer, ability: vanillaize, target: heir }
  - act: { by: vanillaizer, ability: kill, target: cop }
  - next: 1
  - expect: { roles: { heir: vanilla@town } }
---
name: The Universal Backup inherits before being recruited
theme: standard
start: night 1
cast: { heir: universal-backup, leader: cult-leader, cop: cop, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: leader, ability: recruit, target: heir }
  - act: { by: goon, ability: kill, target: cop }
  - next: 1
  - expect: { roles: { heir: vanilla@cult } }
---
name: A backup wakes when another with the role has died
theme: standard
start: night 1
cast: { spare: backup cop, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: spare, ability: investigate, target: ann }
    refused: true
  - act: { by: goon, ability: kill, target: cop }
  - next: 2
  - act: { by: spare, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: spare, ability: investigate, result: guilty }] }
---
name: "A backup wakes by day, and at a removal"
theme: standard
cast: { spare: backup day-cop, day-cop: day-cop, goon: goon, ann: vanilla }
steps:
  - act: { by: spare, ability: investigate, target: ann }
    refused: true
  - remove: { player: day-cop }
  - act: { by: spare, ability: investigate, target: goon }
  - expect: { told: [{ to: spare, ability: investigate, result: guilty }] }
---
name: "A backup has no passive until the death of another, even a backup"
theme: standard
start: night 1
cast: { a: backup bulletproof, b: backup bulletproof, bp: bulletproof, goon: goon, ann: vanilla }
steps:
  - act: { by: goon, ability: kill, target: a }
  - next: 1
  - expect: { dead: [a] }
  - next: 1
  - act: { by: goon, ability: kill, target: b }
  - next: 1
  - expect: { dead: [a] }
---
name: A backup does not wake in the night of the death
theme: standard
start: night 1
cast: { spare: backup bomb, bomb: bomb, vig1: vigilante, vig2: vigilante, goon: goon, ann: vanilla }
steps:
  - act: { by: vig1, ability: shoot, target: bomb }
  - act: { by: vig2, ability: shoot, target: spare }
  - next: 1
  - expect: { dead: [bomb, spare, vig1] }
---
name: Orders fail from the phase after their Enabler dies
theme: standard
start: night 1
cast: { enabler: enabler(cop), cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: goon, ability: kill, target: enabler }
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: guilty }] }
  - next: 1
  - act: { by: cop, ability: investigate, target: goon }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: no-result }] }
---
name: A removed Enabler counts from the next phase too
theme: standard
cast: { enabler: enabler(day-cop), day-cop: day-cop, goon: goon, ann: vanilla }
steps:
  - remove: { player: enabler }
  - act: { by: day-cop, ability: investigate, target: goon }
  - expect: { told: [{ to: day-cop, ability: investigate, result: guilty }] }
  - next: 2
  - act: { by: day-cop, ability: investigate, target: goon }
  - expect: { told: [{ to: day-cop, ability: investigate, result: no-result }] }
---
name: An Enabler's death fails only that role's orders
theme: standard
cast: { enabler: enabler(doctor), doc: multitasking doctor+cop, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: enabler }
  - next: 1
  - act: { by: doc, ability: protect, target: bob }
  - act: { by: doc, ability: investigate, target: goon }
  - act: { by: goon, ability: kill, target: bob }
  - next: 1
  - expect: { dead: [enabler, bob], told: [{ to: doc, ability: investigate, result: guilty }] }
---
name: A vanillaized Traitor stays outside the chat and the kill
theme: standard
start: night 1
cast:
  traitor: traitor
  vanillaizer: vanillaizer
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
  eve: vanilla
  fay: vanilla
steps:
  - act: { by: vanillaizer, ability: vanillaize, target: traitor }
  - next: 1
  - expect: { roles: { traitor: vanilla@mafia }, chats: { mafia: [vanillaizer] } }
  - next: 1
  - act: { by: traitor, ability: kill, target: ann }
    refused: true
---
name: A player who is vanillaized and recruited ends in the Cult
theme: standard
start: night 1
cast: { leader: cult-leader, vanillaizer: vanillaizer, cop: cop, ann: vanilla, bob: vanilla }
steps:
  - act: { by: leader, ability: recruit, target: cop }
  - act: { by: vanillaizer, ability: vanillaize, target: cop }
  - next: 1
  - expect: { roles: { cop: vanilla@cult } }
---
name: "The Universal Backup takes the eliminated player's role, not that of one who follows"
theme: standard
cast: { heir: universal-backup, hunter: hunter, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: hunter, ability: aim, target: cop }
  - vote: { by: ann, target: hunter }
  - next: 1
  - expect: { roles: { heir: hunter@town } }
---
name: "The Universal Backup takes the role of a day kill's victim, not that of one who follows"
theme: standard
cast: { heir: universal-backup, hunter: hunter, cop: cop, dayvig: day-vigilante, goon: goon }
steps:
  - act: { by: hunter, ability: aim, target: cop }
  - act: { by: dayvig, ability: shoot, target: hunter }
  - expect: { roles: { heir: hunter@town } }
---
name: A Universal Backup who dies the same night inherits nothing
theme: standard
start: night 1
cast: { heir: universal-backup, cop: cop, vig: vigilante, goon: goon }
steps:
  - act: { by: goon, ability: kill, target: cop }
  - act: { by: vig, ability: shoot, target: heir }
  - next: 1
  - expect: { roles: { heir: universal-backup@town } }
---
name: An Amnesiac who remembers an Executioner has their target
theme: standard
start: night 1
cast: { amnesiac: amnesiac, executioner: executioner(bob), goon: goon, ann: vanilla, bob: vanilla }
steps:
  - act: { by: goon, ability: kill, target: executioner }
  - next: 2
  - act: { by: amnesiac, ability: remember, target: executioner }
  - next: 1
  - expect: { roles: { amnesiac: executioner@solo } }
  - next: 1
  - act: { by: goon, ability: kill, target: bob }
  - next: 1
  - expect: { roles: { amnesiac: jester@solo } }
---
name: An Amnesiac who remembers a Serial Killer is a hostile side
theme: standard
cast: { amnesiac: amnesiac, sk: serial-killer, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - vote: { by: ann, target: sk }
  - next: 1
  - act: { by: amnesiac, ability: remember, target: sk }
  - next: 1
  - vote: { by: ann, target: goon }
  - next: 1
  - expect: { winners: null }
  - act: { by: amnesiac, ability: shoot, target: bob }
  - next: 1
  - expect: { dead: [sk, goon, bob] }
---
name: A vanillaized Enabler's death disables nobody
theme: standard
start: night 1
cast: { enabler: enabler(cop), cop: cop, vanillaizer: vanillaizer, ann: vanilla }
steps:
  - act: { by: vanillaizer, ability: vanillaize, target: enabler }
  - next: 1
  - vote: { by: ann, target: enabler }
  - next: 1
  - act: { by: cop, ability: investigate, target: ann }
  - next: 1
  - expect: { told: [{ to: cop, ability: investigate, result: innocent }] }
---
name: A backup's passive works once it wakes
theme: standard
cast: { spare: backup bulletproof, bp: bulletproof, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: bp }
  - next: 1
  - act: { by: goon, ability: kill, target: spare }
  - next: 1
  - expect: { dead: [bp] }
---
name: An Enabler's death fails an order that still visits
theme: standard
cast: { enabler: enabler(roleblocker), rb: roleblocker, tracker: tracker, goon: goon, ann: vanilla, bob: vanilla }
steps:
  - vote: { by: ann, target: enabler }
  - next: 1
  - act: { by: rb, ability: block, target: goon }
  - act: { by: goon, ability: kill, target: bob }
  - act: { by: tracker, ability: track, target: rb }
  - next: 1
  - expect: { dead: [enabler, bob], told: [{ to: tracker, ability: track, result: [goon] }] }
---
name: A change of role keeps poison
theme: standard
start: night 1
cast:
  poisoner: poisoner
  leader: cult-leader
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
  eve: vanilla
  fay: vanilla
steps:
  - act: { by: poisoner, ability: poison, target: ann }
  - act: { by: leader, ability: recruit, target: ann }
  - next: 3
  - expect: { dead: [ann] }
---
name: "The Universal Backup takes the role of a Vengeful player, not of their victim"
theme: standard
cast: { heir: universal-backup, vengeful: vengeful, cop: cop, goon: goon, ann: vanilla }
steps:
  - act: { by: vengeful, ability: avenge, target: cop }
  - vote: { by: ann, target: vengeful }
  - next: 1
  - expect: { roles: { heir: vengeful@town } }
