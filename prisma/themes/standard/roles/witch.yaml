id: witch
name: Witch
team: solo
purpose: You steer other players' orders, and need to be alive when the town has lost.
flavour: With a lock of hair and a little wax, you make other people's plans for them.
abilities:
  - id: control
    target: { destination: true }
    effects: [{ type: redirect }]
passives: [{ type: wins-if-alive, unlessTeams: [town] }]
