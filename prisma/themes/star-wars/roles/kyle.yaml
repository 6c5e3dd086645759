id: kyle
name: Kyle Katarn
team: rebels
dealt: drawn
flavour: You were a mercenary before you were a Jedi, and you still know when to be somewhere else.
tags: [force-user, jedi]
abilities:
  - id: force-search
    when: { parity: even }
    undeflectable: true
    effects: [{ type: detect, tag: force-user }]
  - id: deflect
    secret: true
    target: { repeat: not-twice }
    effects: [{ type: deflect }]
