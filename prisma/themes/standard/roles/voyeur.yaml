id: voyeur
name: Voyeur
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out what kind of thing was done to a player, but not by whom.
flavour: Through the curtains you can make out what is done, but not who does it.
abilities:
  - id: peek
    effects: [{ type: ask, about: visitors, form: kinds }]
