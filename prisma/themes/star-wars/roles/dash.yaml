id: dash
name: Dash Rendar
team: rebels
dealt: drawn
purpose: You slip through blockades, and get the Rebels on your planet out of them.
flavour: A blockade is a row of ships with gaps in it.
passives:
  - { type: runs-blockades, called: Smuggler }
  - { type: evacuates, from: here }
