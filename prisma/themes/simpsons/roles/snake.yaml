id: snake
name: Snake Jailbird
team: springfield
dealt: drawn
purpose: You are on the town's side, and every other night you may try to kill a suspect yourself.
flavour: The mob is working your side of the street, and you are between sentences.
abilities:
  - id: kill
    called: Stick-up
    when: { parity: even }
    optional: true
    effects: [{ type: attack, chance: 0.33 }]
