id: deflector
name: Deflector
team: town
alsoTeams: [mafia, werewolf]
purpose: You turn away what is aimed at one player.
flavour: Whatever comes for you, you have left a forwarding address.
abilities:
  - id: deflect
    effects: [{ type: divert }]
