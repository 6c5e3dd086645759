id: luke
name: Luke Skywalker
team: rebels
dealt: drawn
purpose: You lead the hunt for the Death Star, and search with the Force for your sister.
flavour: You wanted to see more of the galaxy. You had better hurry.
tags: [force-user, jedi]
abilities:
  - id: force-search
    when: { phase: day, parity: even }
    undeflectable: true
    effects: [{ type: detect, tag: force-user, names: [leia], opens: twins }]
  - id: search
    called: Death Star Destroyer
    target: { kind: place }
    sharedWith: pilots
    effects: [{ type: search, destroys: 0.33, destroysTogether: 0.5 }]
