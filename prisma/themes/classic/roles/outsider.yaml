id: outsider
name: Outsider
aliases: [Miller]
team: town
purpose: You are on the town's side, and must convince it of that, since investigations say otherwise.
flavour: You have done nothing wrong. You just have that sort of face.
passives:
  - { type: reads-as, reads: mafia }
