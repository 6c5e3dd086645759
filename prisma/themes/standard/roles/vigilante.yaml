id: vigilante
name: Vigilante
aliases: [Vig, Vigi]
team: town
alsoTeams: [mafia, werewolf]
purpose: You may shoot a suspect yourself at night.
flavour: The vote takes too long, and you are almost sure.
dealt: drawn
abilities:
  - id: shoot
    optional: true
    effects: [{ type: attack }]
