id: executioner
name: Executioner
aliases: [Exe, Lyncher]
team: solo
purpose: You have one target, and must talk the town into voting them out.
flavour: You have an old grudge, and you want the town to settle it for you.
argument: player
passives:
  - type: trigger
    on: role-taken
    effects: [{ type: mark, status: wanted, on: anyone, among: { teams: [town], is: named } }]
  - type: trigger
    on: other-death
    effects:
      - { type: win, on: self, if: { aimedAt: { markedByUser: wanted, is: eliminated } } }
      - { type: become, role: jester, on: self, if: { aimedAt: { markedByUser: wanted, not: { is: eliminated } } } }
