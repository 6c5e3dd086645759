id: hunter
name: Hunter
team: town
alsoTeams: [mafia, werewolf]
flavour: You sleep with your finger on the trigger.
abilities:
  - id: aim
    when: { phase: any }
    timing: death
    effects: [{ type: die }]
