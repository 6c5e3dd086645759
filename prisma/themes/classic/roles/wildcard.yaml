id: wildcard
name: Wildcard
aliases: [Serial Killer, SK]
team: wildcard
flavour: Two sides, both in your way.
abilities:
  - id: kill
    effects: [{ type: attack }]
passives:
  - { type: named-when-lynched }
