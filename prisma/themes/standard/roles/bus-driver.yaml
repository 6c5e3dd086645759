id: bus-driver
name: Bus Driver
aliases: [BD, Transporter]
team: town
alsoTeams: [mafia, werewolf]
purpose: You swap two players, so that what was meant for one reaches the other.
flavour: Everybody gets home in the end, though not always to their own.
abilities:
  - id: swap
    target: { count: 2, self: true }
    effects: [{ type: swap }]
