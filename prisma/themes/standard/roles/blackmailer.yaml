id: blackmailer
name: Blackmailer
aliases: [BMer, Silencer]
team: mafia
alsoTeams: [town, werewolf]
purpose: You keep one player from posting for a day.
flavour: You have the photographs, and all you ask is a little quiet.
abilities:
  - id: blackmail
    effects:
      - { type: mark, status: blackmailed, lasts: 2 }
      - { type: notify, words: "You have been blackmailed. For one day you can vote, but not post." }
