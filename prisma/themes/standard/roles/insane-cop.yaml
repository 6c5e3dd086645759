id: insane-cop
name: Insane Cop
team: town
alsoTeams: [mafia, werewolf]
flavour: Your instincts have never let you down, as far as you can tell.
seems: cop
abilities:
  - id: investigate
    effects: [{ type: ask, about: reading, form: opposite }]
