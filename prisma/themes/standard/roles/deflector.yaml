id: deflector
name: Deflector
team: town
alsoTeams: [mafia, werewolf]
flavour: Whatever comes for you, you have left a forwarding address.
abilities:
  - id: deflect
    effects: [{ type: divert }]
