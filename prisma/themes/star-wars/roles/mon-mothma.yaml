id: mon-mothma
name: Mon Mothma
team: rebels
dealt: drawn
flavour: You never raise your voice. You send a message, and somebody's plans fall through.
abilities:
  - id: block
    copyable: true
    target: { repeat: not-twice }
    effects: [{ type: block }]
