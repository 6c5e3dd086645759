id: role-watcher
name: Role Watcher
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out which roles visited a player.
flavour: You are hopeless with faces, but you never forget a uniform.
abilities:
  - id: stake-out
    name: Stake out
    effects: [{ type: ask, about: visitors, form: roles }]
