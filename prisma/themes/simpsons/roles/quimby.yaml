id: quimby
name: Mayor Quimby
team: springfield
dealt: drawn
flavour: You believe in one person, one vote, and in a small administrative exception.
passives:
  - { type: vote-weight, weight: 2 }
