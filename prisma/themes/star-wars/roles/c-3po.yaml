id: c-3po
name: C-3PO
aliases: [Threepio, C-3P0, See-Threepio, 3PO]
team: rebels
dealt: drawn
purpose: You borrow another character's public ability each night, whichever the Rebels need most.
flavour: You were built for etiquette, and would like it noted that none of this was your idea.
abilities:
  - id: mimic
    secret: true
    target: { repeat: not-twice }
    effects: [{ type: mimic }]
passives:
  - type: extra-life
    called: Droid
    silences: true
    whenSpent: You have been rebuilt from the pieces.
