id: vengeful
name: Vengeful
aliases: [Venge]
team: town
alsoTeams: [mafia, werewolf]
purpose: If you are voted out, you get one shot on your way.
flavour: If they turn on you, one of them is coming too.
abilities:
  - id: avenge
    when: { phase: any }
    timing: eliminated
    effects: [{ type: attack }]
