id: godfather
name: Godfather
aliases: [GF]
team: mafia
flavour: You paid for the hospital's new wing. Who could suspect you?
passives:
  - { type: reads-as, reads: town }
