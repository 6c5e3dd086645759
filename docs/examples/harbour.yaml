# Classic Mafia moved to a fishing port, with eight roles that the built-in themes lack.
id: harbour
name: Saltmarsh Harbour
extends: classic
description: Smugglers are picking off the harbour folk, one tide at a time.
minPlayers: 7
settings:
  lynch: hammer
  revealLynched: role

teams:
  - { id: town, name: Harbour }
  - { id: mafia, name: Smugglers }
  - { id: fool, name: Fool, kind: solo, reads: town }

chats:
  - { id: lodge, name: The lodge, roles: [mason] }
  - { id: sweethearts, name: The end of the pier, roles: [lover] }

roles:
  - { id: villager, name: Deckhand, flavour: You mend the nets and keep your ears open. }
  - { id: mafia, name: Smuggler, flavour: The tide brings in more than fish. }
  - { id: drunkard, remove: true }

  - id: vigilante
    name: Harpooner
    flavour: Two harpoons, and no way to get them back.
    abilities:
      - { id: kill, uses: 2, optional: true, effects: [{ type: attack }] }

  - id: jailer
    name: Jailer
    team: town
    flavour: Nobody gets out of your cell, and nobody gets in.
    abilities:
      - id: jail
        target: { repeat: not-twice }
        effects: [{ type: block }, { type: protect }]

  - id: bodyguard
    name: Bodyguard
    team: town
    flavour: You are paid to be in the way.
    abilities:
      - { id: guard, effects: [{ type: guard }] }

  - id: mason
    name: Mason
    team: town
    flavour: You built the sea wall together, and you know who held the other end.

  - id: lover
    name: Lover
    team: town
    flavour: You promised never to be parted, and you meant it.
    passives:
      - { type: dies-with, role: lover }

  - id: framer
    name: Framer
    team: mafia
    flavour: One cask of brandy in the wrong cellar is all it takes.
    abilities:
      - { id: frame, effects: [{ type: frame, reads: mafia }] }

  - id: wrecker
    name: Wrecker
    team: mafia
    flavour: No doctor can help a ship that follows your lantern.
    abilities:
      - id: wreck
        when: { from: 2 }
        uses: 1
        optional: true
        effects: [{ type: attack, ignoresProtection: true }]

  - id: fool
    name: Fool
    team: fool
    flavour: They will be sorry when they find out. That is the whole plan.
    passives:
      - { type: wins-if-lynched }
      - { type: uncounted }

story:
  opening:
    - The boats came home light again, and one of them came home empty.
    - There are lanterns on the marsh at night, and nobody will say whose.
  deaths:
    - The tide goes out, and takes {names} with it.
    - The harbour bell tolls for {names}.
