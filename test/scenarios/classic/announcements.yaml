name: A lynch reveals the team, but names the Traitor and the Wildcard; a night death reveals nothing
theme: classic
cast: { gf: godfather, m: mafia, tr: traitor, w: wildcard, a: doctor, b: villager, c: villager }
steps:
  - vote: { by: a, target: gf }
  - next: 1
  - expect: { announced: [gf was lynched. They were Mafia.] }
  - act: { by: m, ability: kill, target: a }
  - next: 1
  - vote: { by: b, target: tr }
  - next: 2
  - vote: { by: b, target: w }
  - next: 1
  - expect: { revealed: { gf: mafia, a: nothing, tr: traitor, w: wildcard } }
---
name: The reveal settings are independent
theme: classic
rules: { revealLynched: none, revealKilled: role }
cast: { m: mafia, tr: traitor, doc: doctor, a: villager, b: villager }
steps:
  - vote: { by: a, target: tr }
  - next: 1
  - act: { by: m, ability: kill, target: doc }
  - next: 1
  - expect: { revealed: { tr: nothing, doc: doctor }, announced: [They were Doctor (Town)] }
---
name: A lynch can reveal the role, and a night death the team
theme: classic
rules: { revealLynched: role, revealKilled: team }
cast: { m: mafia, may: mayor, doc: doctor, a: villager, b: villager }
steps:
  - vote: { by: a, target: may }
  - next: 1
  - act: { by: m, ability: kill, target: doc }
  - next: 1
  - expect: { revealed: { may: mayor, doc: town } }
---
name: Dawn says whether the Vigilante killed Mafia, and nothing if the shot was stopped
theme: classic
start: night 1
cast: { m1: mafia, m2: mafia, vig: vigilante, sol: soldier, a: villager, b: villager }
steps:
  - act: { by: vig, ability: kill, target: m1 }
  - next: 1
  - expect: { announced: [The Vigilante killed a member of the Mafia] }
  - next: 1
  - act: { by: vig, ability: kill, target: sol }
  - next: 1
  - expect: { notAnnounced: [Vigilante] }
  - next: 1
  - act: { by: vig, ability: kill, target: sol }
  - next: 1
  - expect: { announced: [not in the Mafia] }
---
name: Dawn reports what the Detective read, and the same when there is no Detective left
theme: classic
start: night 1
rules: { announceDetective: true }
cast: { m: mafia, det: detective, out: outsider, a: villager, b: villager }
steps:
  - act: { by: det, ability: investigate, target: out }
  - act: { by: m, ability: kill, target: det }
  - next: 1
  - expect: { announced: [An investigation found Mafia] }
  - next: 2
  - expect: { announced: [No investigation found Mafia] }
---
name: A file may still quote the roll that nightfall once called
theme: classic
cast: { doc: doctor, det: detective, m: mafia, a: villager }
steps:
  - vote: { by: m, target: det }
  - next: 1
  - expect: { dead: [det], announced: ["Mafia, Detective and Doctor"] }
---
name: That roll has no role of a closed cast
theme: classic
rules: { openCast: false }
cast: { doc: doctor, det: detective, m: mafia, a: villager }
steps:
  - next: 1
  - expect: { announced: ["living or dead: Mafia."], notAnnounced: [Doctor, Detective] }
