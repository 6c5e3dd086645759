id: jailor
name: Jailor
team: town
alsoTeams: [mafia, werewolf]
purpose: You jail a player, question them without giving your name, and may execute them.
flavour: You have one cell, one key and a whole night for questions.
abilities:
  - id: imprison
    kind: blocking
    when: { phase: day }
    timing: nightfall
    noVisit: true
    effects:
      - { type: mark, status: imprisoned, lasts: 2 }
      - { type: chat, chat: cell }
  - id: execute
    target: { kind: none, implied: { markedByUser: imprisoned } }
    undeflectable: true
    noVisit: true
    optional: true
    effects: [{ type: attack, pierces: true }]
