id: party
name: Party Mafia
description: The short game. One Mafia member for every four players, a Doctor, a Detective and the village.
minPlayers: 4
settings:
  firstPhase: night
  idleSelfVote: false
  teamKill: unanimous
  win: parity
  revealLynched: none
teams:
  - { id: town, name: Town, kind: town, plain: villager }
  - id: mafia
    name: Mafia
    kind: mafia
    plain: mafia
    share: { members: 1, per: 4 }
    winsLastPair: true
    abilities:
      - { id: kill, effects: [{ type: attack }] }
roles: [villager, doctor, detective, mafia]
