id: finder
name: Finder
aliases: [Role Finder]
team: town
alsoTeams: [mafia, werewolf]
purpose: You look for the player who has one particular role.
flavour: You are looking for one sort of person, and nobody else interests you.
argument: role
abilities:
  - id: check
    effects: [{ type: ask, about: whether, who: { is: named } }]
