id: insane-cop
name: Insane Cop
team: town
alsoTeams: [mafia, werewolf]
purpose: You check players as a Cop does, but every answer is the wrong way round.
flavour: Your instincts have never let you down, as far as you can tell.
seems: cop
abilities:
  - id: investigate
    effects: [{ type: ask, about: reading, form: opposite }]
