id: empowerer
name: Empowerer
team: town
alsoTeams: [mafia, werewolf]
purpose: You make sure that another player's order goes through.
flavour: After a word from you, people let nothing stand in their way.
abilities:
  - id: empower
    effects: [{ type: empower }]
