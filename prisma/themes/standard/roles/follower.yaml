id: follower
name: Follower
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out what kind of thing a player did at night.
flavour: You see what they pack for the trip, and then you lose them at the corner.
abilities:
  - id: follow
    effects: [{ type: ask, about: visits, form: kinds }]
