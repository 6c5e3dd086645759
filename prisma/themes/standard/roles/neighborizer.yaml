id: neighborizer
name: Neighborizer
aliases: [Neighbouriser, Neighbourizer]
team: town
alsoTeams: [mafia, werewolf]
purpose: You gather the players you choose into a private chat.
flavour: There is always room for one more at your kitchen table.
abilities:
  - id: invite
    effects: [{ type: chat, chat: gathering }]
passives:
  - { type: trigger, on: role-taken, effects: [{ type: chat, chat: gathering, on: self }] }
