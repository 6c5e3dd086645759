id: cop
name: Cop
aliases: [Sane Cop, Alignment Cop, Sheriff]
team: town
alsoTeams: [mafia, werewolf]
flavour: You have a badge, a torch and a list of doors to knock on.
dealt: drawn
abilities:
  - id: investigate
    effects: [{ type: ask, about: reading }]
