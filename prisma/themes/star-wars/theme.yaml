id: star-wars
name: Star Wars Mafia
description: Rebels, Empire, Gangsters and two Rogues across 17 planets, with a Death Star and a shop. For old hands.
minPlayers: 10
settings:
  tellCauses: true
tableRules:
  - Nobody may say in public which character they are, or what their secret abilities are. You may tell only those who share a private chat with you.
casting:
  # Chewbacca and C-3PO come with their partners.
  stars: [leia, han, yoda, lando, r2-d2, vader, palpatine, jabba, boba]
  # Someone must be able to search for the Death Star. Lando can, if a host has kept the pilots out.
  atLeastOne: [[luke, wedge], [luke, wedge, lando]]
readings:
  - { id: hero, name: Hero }
  - { id: villain, name: Villain }
tags:
  - { id: force-user, name: Force user }
  - { id: jedi, name: Jedi }
  - { id: sith, name: Sith }

teams:
  - { id: rebels, name: Rebels, member: a Rebel, kind: town, reads: hero, plain: rebel }
  - id: empire
    name: Empire
    member: an Imperial
    kind: mafia
    reads: villain
    share: { members: 1, per: 8, round: nearest }
    abilities:
      - id: kill
        when: { parity: odd }
        effects: [{ type: attack }]
      - id: destroy
        when: { parity: even }
        target: { kind: place }
        effects: [{ type: strike }]
      - id: station
        when: { phase: day }
        target: { kind: place }
        optional: true
        effects: [{ type: station }]
  - id: gangsters
    name: Gangsters
    member: a Gangster
    kind: mafia
    reads: villain
    share: { members: 1, per: 8, round: nearest }
    abilities:
      - id: kill
        when: { parity: even }
        effects: [{ type: attack }]
  - { id: rogues, name: Rogues, member: a Rogue, kind: solo, reads: villain }

chats:
  - { id: pilots, name: Rogue Squadron, roles: [luke, wedge] }
  - { id: falcon, name: The Millennium Falcon, roles: [han, chewbacca] }
  - { id: droids, name: The droids, roles: [c-3po, r2-d2] }
  - { id: twins, name: Luke and Leia, roles: [luke, leia], opensLater: true }
  - { id: mara-and-luke, name: Mara and Luke, roles: [mara, luke], opensLater: true }
  - { id: mara-and-palpatine, name: Mara and the Emperor, roles: [mara, palpatine], opensLater: true }

map:
  noun: planet
  weapon: { name: Death Star, team: empire }
  places:
    - id: tatooine
      name: Tatooine
      look: desert
      effects: [{ type: mutes, voters: { teams: [empire] } }]
    - id: coruscant
      name: Coruscant
      look: city
      effects:
        - { type: patrol, against: { teams: [rebels, gangsters] }, chance: 0.33 }
        - { type: indestructible }
        - { type: never-drawn }
    - { id: hoth, name: Hoth, look: ice, effects: [{ type: no-blockade }] }
    - { id: bespin, name: Bespin, look: clouds, aliases: [Cloud City] }
    - id: dagobah
      name: Dagobah
      look: swamp
      effects: [{ type: doubles, voters: { tags: [force-user] } }]
    - { id: kashyyyk, name: Kashyyyk, look: forest }
    - id: yavin-iv
      name: Yavin IV
      look: forest
      aliases: [Yavin 4, Yavin Four]
      effects: [{ type: foils, ability: force-search, user: { tags: [sith] }, target: { teams: [rebels] } }]
    - { id: sullust, name: Sullust, look: lava }
    - { id: corellia, name: Corellia, look: plains }
    - { id: mon-calamari, name: Mon Calamari, look: ocean, aliases: [Mon Cala, Dac] }
    - { id: naboo, name: Naboo, look: plains, effects: [{ type: no-blockade }] }
    - { id: geonosis, name: Geonosis, look: rock }
    - { id: jakku, name: Jakku, look: desert }
    - id: korriban
      name: Korriban
      look: rock
      aliases: [Moraband]
      effects: [{ type: foils, ability: force-search, user: { tags: [jedi] }, target: { tags: [sith] } }]
    - { id: cato-neimoidia, name: Cato Neimoidia, look: clouds, aliases: [Cato Neimodia] }
    - { id: felucia, name: Felucia, look: fungus }
    - { id: mygeeto, name: Mygeeto, look: ice }

shop:
  rewards:
    - { teams: [rebels], to: others, credits: 1 }
    - { teams: [empire, gangsters], to: voters, credits: 5 }
  items:
    - id: ray-shield
      name: Ray Shield
      price: 5
      effects: [{ type: silence }, { type: add-weight, weight: 1, on: self }]
    - { id: personal-shield, name: Personal Shield, price: 10, stopsAttack: true }
    - { id: battle-droid, name: Battle Droid, aliases: [B1], price: 10, effects: [{ type: attack, chance: 0.33 }] }
    - { id: droideka, name: Droideka, aliases: [Destroyer], price: 15, effects: [{ type: attack, chance: 0.5 }] }

roles:
  - luke
  - leia
  - han
  - chewbacca
  - wedge
  - lando
  - ackbar
  - yoda
  - nien-nunb
  - c-3po
  - r2-d2
  - 2-1b
  - mon-mothma
  - kyle
  - dash
  - rieekan
  - rebel
  - palpatine
  - vader
  - piett
  - jabba
  - boba
  - ig-88
  - mara
  - xizor
