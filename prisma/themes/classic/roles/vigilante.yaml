id: vigilante
name: Vigilante
aliases: [Vig]
team: town
purpose: You are on the town's side, and may kill a suspect yourself at night.
flavour: The law is slow, and you have stopped waiting for it.
abilities:
  - id: kill
    optional: true
    effects: [{ type: attack, announced: true }]
