id: cult-leader
name: Cult Leader
aliases: [CL, Cult Recruiter]
team: cult
flavour: You have wonderful news, and it will only take a moment.
abilities:
  - id: recruit
    fails: [{ aimedAt: { not: { teams: [town] } } }]
    effects: [{ type: become, role: vanilla, team: cult }]
