id: han
name: Han Solo
team: rebels
dealt: drawn
purpose: You go where you please with Chewbacca, and get the Rebels around you out of trouble.
flavour: You tell everyone that this is just a job, and then you keep going back for people.
passives:
  - { type: runs-blockades, called: Smuggler }
  - { type: evacuates, from: here }
  - { type: rescues, called: Millennium Falcon }
