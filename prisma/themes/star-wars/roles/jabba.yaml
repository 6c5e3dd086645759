id: jabba
name: Jabba the Hutt
aliases: [Jabba the Hut]
team: gangsters
dealt: drawn
purpose: You lead the Gangsters against both sides of the war, and take away one player's vote each night.
flavour: Wars come and go. Whoever wins will still need to borrow money.
abilities:
  - id: silence
    called: Spy Master
    copyable: true
    effects: [{ type: silence }]
passives:
  - { type: sees-blockades, called: Spy Network, secret: true }
  - { type: guards, called: Mob Boss, survives: 1/2, retaliates: 1/6, against: { teams: [rebels] }, secret: true }
