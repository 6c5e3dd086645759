id: bart
name: Bart Simpson
team: springfield
dealt: drawn
flavour: You have a skateboard, a greyhound with a nose, and no respect for curfew.
abilities:
  - id: track
    effects: [{ type: track }]
