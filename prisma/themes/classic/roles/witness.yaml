id: witness
name: Witness
team: town
flavour: You took the short cut home and saw every one of their faces. They did not see yours.
passives:
  - { type: knows-team, team: mafia }
