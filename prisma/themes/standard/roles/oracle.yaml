id: oracle
name: Oracle
team: town
alsoTeams: [mafia, werewolf]
purpose: You choose a player whose role everyone learns when you die.
flavour: You are saving your best prophecy for your last breath.
abilities:
  - id: foresee
    effects: [{ type: mark, status: foreseen, sole: true }]
passives:
  - type: trigger
    on: death
    effects:
      - { type: ask, about: identity, tells: everyone, on: everyone, among: { markedByUser: foreseen, life: any } }
