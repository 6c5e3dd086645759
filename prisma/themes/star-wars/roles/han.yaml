id: han
name: Han Solo
team: rebels
dealt: drawn
purpose: You go where you please with Chewbacca, and get the Rebels around you out of trouble.
flavour: You are only here for the money, which is why you keep going back for people.
passives:
  - { type: runs-blockades, called: Smuggler }
  - { type: evacuates, from: here }
  - { type: rescues, called: Millennium Falcon }
