id: abe
name: Abe Simpson
team: springfield
dealt: drawn
flavour: This reminds you of a story. It has no ending, and nobody leaves until it is over.
abilities:
  - id: block
    target: { repeat: not-twice }
    effects: [{ type: block }]
