id: apu
name: Apu Nahasapeemapetilon
team: springfield
dealt: drawn
flavour: The syrup at the bottom of the Squishee machine is not approved for sale. So you give it away.
abilities:
  - id: boost
    target: { repeat: never }
    effects: [{ type: double-vote }]
