id: wedge
name: Wedge Antilles
team: rebels
dealt: drawn
flavour: No destiny, no prophecy. You just keep coming back from the mission.
abilities:
  - id: search
    target: { kind: place }
    sharedWith: pilots
    effects: [{ type: search, destroys: 0.33, destroysTogether: 0.5 }]
