id: lawyer
name: Lawyer
team: town
flavour: Give you one night with the paperwork and no verdict will stick.
abilities:
  - id: defend
    target: { self: true, repeat: not-twice }
    effects: [{ type: defend }]
