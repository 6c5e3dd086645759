id: witness
name: Witness
team: town
purpose: You know who the Mafia are, and must get the town to believe you before they notice.
flavour: You took the short cut home and saw every one of their faces. They did not see yours.
passives:
  - { type: knows-team, team: mafia }
