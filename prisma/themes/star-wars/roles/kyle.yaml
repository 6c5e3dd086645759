id: kyle
name: Kyle Katarn
team: rebels
dealt: drawn
purpose: You search for those who use the Force, and turn what is aimed at you onto a player you distrust.
flavour: You were a stormtrooper, then a mercenary, then a Jedi, and you kept the beard throughout.
tags: [force-user, jedi]
abilities:
  - id: force-search
    when: { parity: even }
    undeflectable: true
    effects: [{ type: detect, tag: force-user }]
  - id: deflect
    called: Trickster
    secret: true
    target: { repeat: not-twice }
    effects: [{ type: deflect }]
