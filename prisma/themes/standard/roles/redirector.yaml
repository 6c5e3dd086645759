id: redirector
name: Redirector
team: town
alsoTeams: [mafia, werewolf]
purpose: You choose where another player's order goes.
flavour: You give directions with great confidence.
abilities:
  - id: redirect
    target: { destination: true }
    effects: [{ type: redirect }]
