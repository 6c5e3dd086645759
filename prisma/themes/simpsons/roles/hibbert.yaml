id: hibbert
name: Dr Hibbert
aliases: [Doctor Hibbert, Julius, Julius Hibbert]
team: springfield
dealt: drawn
purpose: You guess whom the Mafia will attack each night, and save them.
flavour: The prognosis is dreadful, which for some reason makes you chuckle.
abilities:
  - id: protect
    called: House Call
    target: { self: true, repeat: not-twice }
    effects: [{ type: protect }]
