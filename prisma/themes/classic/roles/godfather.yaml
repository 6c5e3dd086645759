id: godfather
name: Godfather
team: mafia
flavour: You paid for the hospital's new wing. Who could suspect you?
passives:
  - { type: reads-as, reads: town }
