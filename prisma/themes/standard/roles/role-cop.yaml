id: role-cop
name: Role Cop
aliases: [Consigliere]
team: town
alsoTeams: [mafia, werewolf]
purpose: You learn a player's role, but not their side.
flavour: You care less about whose side people are on than about what they do for a living.
abilities:
  - id: inspect
    effects: [{ type: ask, about: role }]
