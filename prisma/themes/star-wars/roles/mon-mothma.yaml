id: mon-mothma
name: Mon Mothma
team: rebels
dealt: drawn
purpose: You keep one player from acting each night, and with luck it is an assassin.
flavour: You never raise your voice. You send a message, and somebody's plans fall through.
abilities:
  - id: block
    called: Bothan Spies
    copyable: true
    target: { repeat: not-twice }
    effects: [{ type: block }]
