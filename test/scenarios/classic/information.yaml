name: The Witness and the Traitor know the Mafia's chat, which knows neither
theme: classic
cast: { m: mafia, gf: godfather, tr: traitor, wit: witness, d1: detective, d2: detective }
steps:
  - expect:
      chats: { mafia: [m, gf] }
      knows:
        wit: { gf: mafia, tr: nothing }
        tr: { gf: mafia, wit: nothing }
        m: { gf: godfather, tr: nothing, wit: nothing }
        d1: { d2: nothing, m: nothing }
---
name: The Wildcard reads town, and Detectives share nothing
theme: classic
start: night 1
cast: { m: mafia, w: wildcard, d1: detective, d2: detective }
steps:
  - act: { by: d1, ability: investigate, target: w }
  - next: 1
  - expect: { told: [{ to: d1, ability: investigate, result: town }], heard: { d2: [] } }
---
name: The Medium reads the true team of the Traitor, the Outsider and the Wildcard
theme: classic
start: night 1
cast: { m: mafia, tr: traitor, out: outsider, w: wildcard, e1: medium, e2: medium, e3: medium }
steps:
  - remove: { player: tr }
  - remove: { player: out }
  - remove: { player: w }
  - act: { by: e1, ability: investigate, target: tr }
  - act: { by: e2, ability: investigate, target: out }
  - act: { by: e3, ability: investigate, target: w }
  - next: 1
  - expect:
      told:
        - { to: e1, ability: investigate, result: mafia }
        - { to: e2, ability: investigate, result: town }
        - { to: e3, ability: investigate, result: wildcard }
---
name: The Psychic senses no order in a passive role or the Traitor, but does in an idle Vigilante
theme: classic
start: night 1
cast: { m: mafia, tr: traitor, sol: soldier, vig: vigilante, p1: psychic, p2: psychic, p3: psychic }
steps:
  - act: { by: p1, ability: sense, target: tr }
  - act: { by: p2, ability: sense, target: sol }
  - act: { by: p3, ability: sense, target: vig }
  - next: 1
  - expect:
      told:
        - { to: p1, ability: sense, result: false }
        - { to: p2, ability: sense, result: false }
        - { to: p3, ability: sense, result: true }
---
name: The Tracker counts a Doctor's visit to themselves
theme: classic
start: night 1
cast: { tr: tracker@mafia, doc: doctor, a: villager }
steps:
  - act: { by: doc, ability: protect, target: doc }
  - act: { by: tr, ability: watch, target: doc }
  - next: 1
  - expect: { told: [{ to: tr, ability: watch, result: true }] }
