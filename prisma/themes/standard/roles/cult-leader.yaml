id: cult-leader
name: Cult Leader
aliases: [CL, Cult Recruiter]
team: cult
purpose: You grow your own side by recruiting from the town.
flavour: You have wonderful news, and it will only take a moment.
abilities:
  - id: recruit
    fails: [{ aimedAt: { not: { teams: [town] } } }]
    effects: [{ type: become, role: vanilla, team: cult }]
