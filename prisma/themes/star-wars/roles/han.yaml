id: han
name: Han Solo
team: rebels
dealt: drawn
flavour: You are only here for the money, which is why you keep going back for people.
passives:
  - { type: runs-blockades }
  - { type: evacuates, from: here }
  - { type: rescues }
