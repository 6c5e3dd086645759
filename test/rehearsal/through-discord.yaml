name: A night and a day use every kind of step
theme: classic
start: night 1
rules: { lynch: hammer, noLynchVote: majority }
cast: { m1: mafia, m2: mafia, det: detective, doc: doctor, a: villager, b: villager, c: villager }
steps:
  - act: { by: m1, ability: kill, target: a, carrier: m2 }
  - act: { by: doc, ability: protect, target: a }
  - withdraw: { by: doc, ability: protect }
  - act: { by: det, ability: investigate, target: m1 }
  - vote: { by: b, target: m1 }
    refused: true
  - next: 1
  - expect: { phase: day 2, dead: [a], told: [{ to: det, ability: investigate, result: mafia }] }
  - vote: { by: b, target: nobody }
  - unvote: { by: b }
  - remove: { player: m2, misconduct: true }
  - vote: { by: det, target: m1 }
  - vote: { by: doc, target: m1 }
  - vote: { by: b, target: m1 }
  - expect: { phase: over, winners: [det, doc, a, b, c] }
