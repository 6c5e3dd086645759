id: moe
name: Moe Szyslak
team: springfield
dealt: drawn
flavour: This one is on the house, which ought to make them suspicious.
abilities:
  - id: block
    target: { repeat: not-twice }
    effects: [{ type: block }]
