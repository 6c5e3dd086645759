id: lisa
name: Lisa Simpson
team: springfield
dealt: drawn
purpose: You find the Mafia by checking one player each night.
flavour: You will have the answer by bedtime. Getting an adult to listen may take longer.
abilities:
  - id: investigate
    called: Sleuthing
    effects: [{ type: investigate }]
