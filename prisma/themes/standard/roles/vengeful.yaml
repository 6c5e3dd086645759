id: vengeful
name: Vengeful
aliases: [Venge]
team: town
alsoTeams: [mafia, werewolf]
flavour: If they turn on you, one of them is coming too.
abilities:
  - id: avenge
    when: { phase: any }
    timing: eliminated
    effects: [{ type: attack }]
