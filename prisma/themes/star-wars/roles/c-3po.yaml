id: c-3po
name: C-3PO
aliases: [Threepio, C-3P0]
team: rebels
dealt: drawn
flavour: You were built for etiquette, and would like it noted that impersonation was not your idea.
abilities:
  - id: mimic
    secret: true
    target: { repeat: not-twice }
    effects: [{ type: mimic }]
passives:
  - { type: extra-life, silences: true }
