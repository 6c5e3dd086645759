id: detective
name: Detective
aliases: [Cop, Sheriff, Investigator]
team: town
dealt: always
purpose: You find the Mafia by checking one player each night.
flavour: Finding the truth is the easy half. Then you have to be believed, and live.
abilities:
  - id: investigate
    effects: [{ type: investigate }]
