lineups:
  - { players: 5, mafia: 1, powers: { town: 1, mafia: 0 } }
  - { players: 7, mafia: 2, powers: { town: 3, mafia: 0 } }
  - { players: 9, mafia: 2, powers: { town: 2, mafia: 1 } }
  - { players: 11, mafia: 2, powers: { town: 2, mafia: 1 } }
  - { players: 12, mafia: 3, powers: { town: 4, mafia: 1 } }
  - { players: 13, mafia: 3, powers: { town: 4, mafia: 2 } }
  - { players: 16, mafia: 4, powers: { town: 6, mafia: 2 } }
  - { players: 21, mafia: 5, powers: { town: 8, mafia: 3 } }
