id: duffman
name: Duffman
team: springfield
dealt: drawn
purpose: You take away the next day's vote of a player you distrust.
flavour: You bring the party to the people, whether or not they have plans in the morning.
abilities:
  - id: silence
    called: Duff Party
    target: { repeat: not-twice }
    effects: [{ type: silence }]
