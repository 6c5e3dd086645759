id: detective
name: Detective
aliases: [Cop, Sheriff]
team: town
dealt: always
flavour: Finding the truth is the easy half. Then you have to be believed, and live.
abilities:
  - id: investigate
    effects: [{ type: investigate }]
