id: abe
name: Abe Simpson
aliases: [Grampa, Grandpa, Abraham Simpson, Grampa Simpson, Grandpa Simpson]
team: springfield
dealt: drawn
purpose: You keep one player from acting each night, and with luck it is the killer.
flavour: This reminds you of a story. It has no ending, and nobody leaves until it is over.
abilities:
  - id: block
    called: Endless Story
    target: { repeat: not-twice }
    effects: [{ type: block }]
