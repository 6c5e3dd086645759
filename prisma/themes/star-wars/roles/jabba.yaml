id: jabba
name: Jabba the Hutt
team: gangsters
dealt: drawn
flavour: Wars come and go. Whoever wins will still need to borrow money.
abilities:
  - id: silence
    copyable: true
    effects: [{ type: silence }]
passives:
  - { type: sees-blockades, secret: true }
  - { type: guards, survives: 1/2, retaliates: 1/6, against: { teams: [rebels] }, secret: true }
