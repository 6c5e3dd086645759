id: babysitter
name: Babysitter
team: town
alsoTeams: [mafia, werewolf]
purpose: You protect one player each night, but they die if you do.
flavour: They are perfectly safe at your house, for as long as you are.
abilities:
  - id: babysit
    effects:
      - { type: protect, charges: 1 }
      - { type: mark, status: babysitting, on: self, lasts: 1 }
