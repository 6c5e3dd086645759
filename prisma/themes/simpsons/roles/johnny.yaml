id: johnny
name: Johnny Tightlips
team: mafia
dealt: drawn
flavour: You would describe yourself, but that would be telling.
passives:
  - { type: immune }
