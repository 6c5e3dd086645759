id: hunter
name: Hunter
team: town
alsoTeams: [mafia, werewolf]
purpose: You choose who dies with you.
flavour: You sleep with your finger on the trigger.
abilities:
  - id: aim
    when: { phase: any }
    timing: death
    effects: [{ type: die }]
