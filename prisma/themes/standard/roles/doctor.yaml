id: doctor
name: Doctor
aliases: [Doc, Medic]
team: town
alsoTeams: [mafia, werewolf]
flavour: You still make house calls, and you have time for one a night.
dealt: drawn
abilities:
  - id: protect
    effects: [{ type: protect, charges: 1 }]
