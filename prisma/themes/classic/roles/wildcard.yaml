id: wildcard
name: Wildcard
aliases: [Serial Killer, SK]
team: wildcard
purpose: You kill each night for nobody but yourself, and mean to be the last one alive.
flavour: Two sides, both in your way.
abilities:
  - id: kill
    effects: [{ type: attack }]
passives:
  - { type: named-when-lynched }
