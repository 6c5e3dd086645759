id: voyeur
name: Voyeur
team: town
alsoTeams: [mafia, werewolf]
flavour: Through the curtains you can make out what is done, but not who does it.
abilities:
  - id: peek
    effects: [{ type: ask, about: visitors, form: kinds }]
