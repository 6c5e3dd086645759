id: quimby
name: Mayor Quimby
aliases: [Diamond Joe, Joe Quimby]
team: springfield
dealt: drawn
purpose: You swing close votes, because yours secretly counts twice.
flavour: You believe in one person, one vote, and in a small administrative exception.
passives:
  - { type: vote-weight, called: Mayor's Privilege, weight: 2 }
