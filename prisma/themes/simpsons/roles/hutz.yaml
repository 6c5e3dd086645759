id: hutz
name: Lionel Hutz
team: springfield
dealt: drawn
purpose: You pick a client each night, and the town cannot vote them out the next day.
flavour: Your office is in the mall and your diploma is in crayon, but a mistrial is a mistrial.
abilities:
  - id: defend
    called: Legal Defence
    target: { self: true, repeat: not-twice }
    effects: [{ type: defend }]
