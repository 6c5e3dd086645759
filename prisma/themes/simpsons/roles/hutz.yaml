id: hutz
name: Lionel Hutz
team: springfield
dealt: drawn
flavour: Your office is in the mall and your diploma is in crayon, but a mistrial is a mistrial.
abilities:
  - id: defend
    target: { self: true, repeat: not-twice }
    effects: [{ type: defend }]
