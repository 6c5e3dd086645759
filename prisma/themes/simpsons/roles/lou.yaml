id: lou
name: Lou
team: springfield
dealt: drawn
flavour: One person at the station has to do some police work.
abilities:
  - id: investigate
    effects: [{ type: investigate }]
