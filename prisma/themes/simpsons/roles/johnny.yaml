id: johnny
name: Johnny Tightlips
team: mafia
dealt: drawn
purpose: You help the Mafia to take the town, and nothing short of an attack works on you at night.
flavour: You would describe yourself, but that would be telling.
passives:
  - { type: immune, called: Tight Lips }
