id: godfather
name: Godfather
aliases: [GF]
team: mafia
purpose: You help the Mafia to take the town, and can invite an investigation, since it will clear you.
flavour: You paid for the hospital's new wing. Who could suspect you?
passives:
  - { type: reads-as, reads: town }
