id: don-vittorio
name: Don Vittorio DiMaggio
team: mafia
dealt: drawn
purpose: You help the Mafia to take the town, and can invite an investigation, since it will clear you.
flavour: You are a harmless old gentleman, and several witnesses used to say otherwise.
passives:
  - { type: reads-as, called: Above Suspicion, reads: springfield }
