id: don-vittorio
name: Don Vittorio DiMaggio
team: mafia
dealt: drawn
flavour: You are a harmless old gentleman, and several witnesses used to say otherwise.
passives:
  - { type: reads-as, reads: springfield }
