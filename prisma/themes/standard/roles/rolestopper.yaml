id: rolestopper
name: Rolestopper
team: town
alsoTeams: [mafia, werewolf]
purpose: You keep other players' orders from working on one player.
flavour: You sit on the porch and tell all callers to come back tomorrow.
abilities:
  - id: rolestop
    effects: [{ type: stop }]
