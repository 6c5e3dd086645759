id: doctor
name: Doctor
aliases: [Doc, Medic]
team: town
alsoTeams: [mafia, werewolf]
purpose: You guess who will be attacked, and save them.
flavour: You still make house calls, and you have time for one a night.
dealt: drawn
abilities:
  - id: protect
    effects: [{ type: protect, charges: 1 }]
