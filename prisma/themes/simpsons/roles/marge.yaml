id: marge
name: Marge Simpson
team: springfield
dealt: drawn
purpose: You keep your family alive at night, without knowing which players they are.
flavour: Somebody has to keep this family alive, and it was never going to be anyone else.
needs: [[bart, lisa, homer]]
abilities:
  - id: protect
    called: Mother's Watch
    target: { kind: role, among: [bart, lisa, homer], repeat: not-twice }
    effects: [{ type: protect }]
