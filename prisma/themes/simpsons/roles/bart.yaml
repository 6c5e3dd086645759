id: bart
name: Bart Simpson
team: springfield
dealt: drawn
purpose: You follow one player each night, to catch them visiting someone they should not.
flavour: You have a skateboard, a greyhound with a nose, and no respect for curfew.
abilities:
  - id: track
    called: Santa's Little Helper
    effects: [{ type: track }]
