id: role-cop
name: Role Cop
aliases: [Consigliere]
team: town
alsoTeams: [mafia, werewolf]
flavour: You care less about whose side people are on than about what they do for a living.
abilities:
  - id: inspect
    effects: [{ type: ask, about: role }]
