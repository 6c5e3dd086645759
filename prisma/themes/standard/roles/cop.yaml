id: cop
name: Cop
aliases: [Sane Cop, Alignment Cop, Sheriff]
team: town
alsoTeams: [mafia, werewolf]
purpose: You find the guilty by checking one player at a time.
flavour: You have a badge, a torch and a list of doors to knock on.
dealt: drawn
abilities:
  - id: investigate
    effects: [{ type: ask, about: reading }]
