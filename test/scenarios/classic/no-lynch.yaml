name: A vote for nobody is refused while the setting is off
theme: classic
cast: { m: mafia, a: villager, b: villager, c: villager }
steps:
  - vote: { by: a, target: nobody }
    refused: does not allow
---
name: Half the living end the day for nobody
theme: classic
rules: { lynch: hammer, noLynchVote: half }
cast: { m: mafia, d1: drunkard, d2: drunkard, a: villager }
steps:
  - vote: { by: m, target: a }
  - vote: { by: d1, target: nobody }
  - vote: { by: d2, target: nobody }
  - expect: { phase: night 1, dead: [] }
---
name: Half is not enough where nobody needs a majority
theme: classic
rules: { lynch: majority, noLynchVote: majority }
cast: { m: mafia, a: villager, b: villager, c: villager }
steps:
  - vote: { by: a, target: nobody }
  - vote: { by: b, target: nobody }
  - expect: { phase: day 1 }
  - vote: { by: c, target: nobody }
  - expect: { phase: night 1, dead: [] }
---
name: At a deadline nobody wins its ties, even against the Mayor and the lot
theme: classic
rules: { noLynchVote: majority, tie: random, idleSelfVote: false }
cast: { m: mafia, may: mayor, a: villager, b: villager }
steps:
  - vote: { by: may, target: m }
  - vote: { by: a, target: nobody }
  - next: 2
  - expect: { dead: [] }
  - vote: { by: may, target: b }
  - vote: { by: m, target: b }
  - vote: { by: a, target: nobody }
  - next: 1
  - expect: { dead: [b] }
