id: dash
name: Dash Rendar
team: rebels
dealt: drawn
flavour: A blockade is a row of ships with gaps in it.
passives:
  - { type: runs-blockades }
  - { type: evacuates, from: here }
