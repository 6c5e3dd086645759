id: snake
name: Snake Jailbird
team: springfield
dealt: drawn
flavour: The mob is working your side of the street, and you are between sentences.
abilities:
  - id: kill
    when: { parity: even }
    optional: true
    effects: [{ type: attack, chance: 0.33 }]
