id: leia
name: Leia Organa
team: rebels
dealt: drawn
flavour: You have watched one world burn. You will call in every favour you have to spare the next.
abilities:
  - id: shield
    secret: true
    when: { parity: even }
    target: { kind: place }
    effects: [{ type: shield-place }]
