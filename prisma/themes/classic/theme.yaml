id: classic
name: Classic Mafia
description: The forum game. Town against Mafia, with nineteen roles for the host to mix as they like.
minPlayers: 4
teams:
  - { id: town, name: Town, kind: town, plain: villager }
  - id: mafia
    name: Mafia
    kind: mafia
    plain: mafia
    winsLastPair: true
    abilities:
      - { id: kill, effects: [{ type: attack }] }
  - { id: wildcard, name: Wildcard, kind: solo, reads: town }
roles:
  - villager
  - detective
  - doctor
  - witness
  - vigilante
  - lawyer
  - mayor
  - drunkard
  - medium
  - soldier
  - outsider
  - tracker
  - psychic
  - bomb
  - thief
  - mafia
  - godfather
  - traitor
  - wildcard
