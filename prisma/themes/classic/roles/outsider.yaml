id: outsider
name: Outsider
aliases: [Miller]
team: town
flavour: You have done nothing wrong. You just have that sort of face.
passives:
  - { type: reads-as, reads: mafia }
