id: redirector
name: Redirector
team: town
alsoTeams: [mafia, werewolf]
flavour: You give directions with great confidence.
abilities:
  - id: redirect
    target: { destination: true }
    effects: [{ type: redirect }]
