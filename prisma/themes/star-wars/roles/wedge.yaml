id: wedge
name: Wedge Antilles
team: rebels
dealt: drawn
purpose: You fly with Luke to find the Death Star and destroy it.
flavour: No destiny, no prophecy. You just keep coming back from the mission.
abilities:
  - id: search
    called: Death Star Destroyer
    target: { kind: place }
    sharedWith: pilots
    effects: [{ type: search, destroys: 0.33, destroysTogether: 0.5 }]
