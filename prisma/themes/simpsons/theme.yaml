id: simpsons
name: Simpsons Mafia
description: Springfield against the mob. 31 characters, with private chats and votes that are not what they seem.
minPlayers: 7
settings:
  tellCauses: true
casting:
  stars: [homer, marge, lisa, bart, burns, smithers, moe, apu, fat-tony]
  atLeastOne: [[homer, marge, lisa, bart]]
teams:
  - { id: springfield, name: Springfield, member: on Springfield's side, kind: town, plain: springfielder }
  - id: mafia
    name: Mafia
    kind: mafia
    share: { members: 7, per: 31, round: nearest }
    winsLastPair: true
    abilities:
      - { id: kill, effects: [{ type: attack }] }
chats:
  - { id: twins, name: The Bouvier twins, roles: [patty, selma] }
  - { id: best-friends, name: Lenny and Carl, roles: [lenny, carl] }
  - { id: power-plant, name: The executive office, roles: [burns, smithers] }
  - { id: police, name: The police station, roles: [wiggum, lou, eddie] }
roles:
  - homer
  - marge
  - lisa
  - bart
  - abe
  - quimby
  - hutz
  - patty
  - selma
  - lenny
  - carl
  - burns
  - smithers
  - moe
  - barney
  - wiggum
  - lou
  - eddie
  - hibbert
  - skinner
  - snake
  - duffman
  - apu
  - tatum
  - springfielder
  - don-vittorio
  - fat-tony
  - legs
  - louie
  - johnny
  - frankie
  - joey
