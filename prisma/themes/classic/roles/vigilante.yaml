id: vigilante
name: Vigilante
aliases: [Vig]
team: town
flavour: The law is slow, and you have stopped waiting for it.
abilities:
  - id: kill
    optional: true
    effects: [{ type: attack, announced: true }]
