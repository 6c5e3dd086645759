id: apu
name: Apu Nahasapeemapetilon
team: springfield
dealt: drawn
purpose: You double the next day's vote of a player you trust.
flavour: The syrup at the bottom of the Squishee machine is not approved for sale. So you give it away.
abilities:
  - id: boost
    called: Squishee
    target: { repeat: never }
    effects: [{ type: double-vote }]
