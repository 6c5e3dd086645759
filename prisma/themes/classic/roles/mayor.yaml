id: mayor
name: Mayor
team: town
flavour: You leave the chain of office at home, but the town charter still has your name in it.
passives:
  - { type: breaks-ties }
