id: lisa
name: Lisa Simpson
team: springfield
dealt: drawn
flavour: You will have the answer by bedtime. Getting an adult to listen may take longer.
abilities:
  - id: investigate
    effects: [{ type: investigate }]
