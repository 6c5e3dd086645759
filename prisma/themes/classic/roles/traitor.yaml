id: traitor
name: Traitor
team: mafia
purpose: You know who the Mafia are, and steer the vote away from them without their help.
flavour: They never asked you to join. You mean to show them what they missed.
passives:
  - { type: knows-team, team: mafia }
  - { type: estranged }
  - { type: uncounted }
  - { type: reads-as, reads: town }
  - { type: named-when-lynched }
