id: leia
name: Leia Organa
aliases: [Princess Leia]
team: rebels
dealt: drawn
purpose: You guess which planet the Death Star will fire on, and save it.
flavour: You were running a rebellion while the others were still deciding whether to join one.
abilities:
  - id: shield
    called: Diplomat
    secret: true
    when: { parity: even }
    target: { kind: place }
    effects: [{ type: shield-place }]
