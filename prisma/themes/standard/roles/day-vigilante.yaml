id: day-vigilante
name: Day Vigilante
aliases: [Day Vig]
team: town
alsoTeams: [mafia, werewolf]
purpose: You can shoot a suspect in the middle of the day.
flavour: You see no reason to wait for dark.
abilities:
  - id: shoot
    when: { phase: day }
    timing: instant
    optional: true
    effects: [{ type: attack }]
