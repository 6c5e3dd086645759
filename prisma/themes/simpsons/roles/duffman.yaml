id: duffman
name: Duffman
team: springfield
dealt: drawn
flavour: You bring the party to the people, whether or not they have plans in the morning.
abilities:
  - id: silence
    target: { repeat: not-twice }
    effects: [{ type: silence }]
