name: A short game in which every kind of message is sent
theme: classic
start: night 1
rules: { lynch: hammer }
cast: { m: mafia, det: detective, a: villager, b: villager }
steps:
  - act: { by: m, ability: kill, target: m }
    refused: true
  - act: { by: m, ability: kill, target: a }
  - act: { by: det, ability: investigate, target: m }
  - next: 1
  - vote: { by: det, target: m }
  - vote: { by: b, target: m }
