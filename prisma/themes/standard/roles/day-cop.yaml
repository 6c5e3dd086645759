id: day-cop
name: Day Cop
team: town
alsoTeams: [mafia, werewolf]
purpose: You check a player by day, and have the answer at once.
flavour: You work the early shift, and you are home before dark.
abilities:
  - id: investigate
    when: { phase: day }
    timing: instant
    effects: [{ type: ask, about: reading }]
