id: pt-cop
name: PT Cop
aliases: [Private Topic Cop, Chat Cop]
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out whether a player has a private chat.
flavour: You notice who keeps a second telephone.
abilities:
  - id: check
    effects: [{ type: ask, about: whether, who: { is: in-chat } }]
