id: pt-cop
name: PT Cop
aliases: [Private Topic Cop, Chat Cop]
team: town
alsoTeams: [mafia, werewolf]
flavour: You notice who keeps a second telephone.
abilities:
  - id: check
    effects: [{ type: ask, about: whether, who: { is: in-chat } }]
