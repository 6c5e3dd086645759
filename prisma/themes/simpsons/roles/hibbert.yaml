id: hibbert
name: Dr Hibbert
team: springfield
dealt: drawn
flavour: The prognosis is dreadful, which for some reason makes you chuckle.
abilities:
  - id: protect
    target: { self: true, repeat: not-twice }
    effects: [{ type: protect }]
