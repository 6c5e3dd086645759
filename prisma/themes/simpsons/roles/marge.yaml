id: marge
name: Marge Simpson
team: springfield
dealt: drawn
flavour: Somebody has to keep this family alive, and it was never going to be anyone else.
needs: [[bart, lisa, homer]]
abilities:
  - id: protect
    target: { kind: role, among: [bart, lisa, homer], repeat: not-twice }
    effects: [{ type: protect }]
