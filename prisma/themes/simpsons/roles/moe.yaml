id: moe
name: Moe Szyslak
team: springfield
dealt: drawn
purpose: You spoil one player's night with a drink, and with luck it is the killer's.
flavour: This one is on the house, which ought to make them suspicious.
abilities:
  - id: block
    called: Spiked Drink
    target: { repeat: not-twice }
    effects: [{ type: block }]
