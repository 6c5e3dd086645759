# Written by `npm run balance -- fit classic 600`. See docs/balance.md.

lineups:
  - { players: 4, mafia: 1, roles: [] }
  - { players: 5, mafia: 1, roles: [outsider] }
  - { players: 6, mafia: 1, roles: [outsider, drunkard] }
  - { players: 7, mafia: 2, roles: [soldier, psychic] }
  - { players: 8, mafia: 2, roles: [soldier, psychic] }
  - { players: 9, mafia: 2, roles: [] }
  - { players: 10, mafia: 2, roles: [soldier] }
  - { players: 11, mafia: 2, roles: [outsider] }
  - { players: 12, mafia: 2, roles: [outsider, drunkard] }
  - { players: 13, mafia: 3, roles: [soldier, psychic] }
  - { players: 14, mafia: 3, roles: [soldier, psychic] }
  - { players: 15, mafia: 3, roles: [soldier, vigilante, thief] }
  - { players: 16, mafia: 3, roles: [soldier, vigilante, thief] }
  - { players: 17, mafia: 3, roles: [] }
  - { players: 18, mafia: 3, roles: [] }
  - { players: 19, mafia: 4, roles: [soldier, psychic] }
  - { players: 20, mafia: 4, roles: [soldier, psychic] }
  - { players: 22, mafia: 4, roles: [soldier, psychic] }
  - { players: 25, mafia: 4, roles: [] }
  - { players: 30, mafia: 5, roles: [soldier, psychic] }
