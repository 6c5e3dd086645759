id: lou
name: Lou
team: springfield
dealt: drawn
purpose: You check one player each night, and can share what you find with the police in private.
flavour: One person at the station has to do some police work.
abilities:
  - id: investigate
    called: Police Work
    effects: [{ type: investigate }]
