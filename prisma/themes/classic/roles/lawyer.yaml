id: lawyer
name: Lawyer
team: town
purpose: You pick a client each night, and the town cannot vote them out the next day.
flavour: Give you one night with the paperwork and no verdict will stick.
abilities:
  - id: defend
    target: { self: true, repeat: not-twice }
    effects: [{ type: defend }]
