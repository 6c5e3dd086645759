id: mayor
name: Mayor
team: town
purpose: You settle tied votes, without anyone knowing that it was you.
flavour: You leave the chain of office at home, but the town charter still has your name in it.
passives:
  - { type: breaks-ties }
