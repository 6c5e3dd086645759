id: informed
name: Informed
team: town
alsoTeams: [mafia, werewolf]
purpose: You start with one true fact that the others do not have.
flavour: You overheard one thing, and it happens to be true.
argument: text
passives:
  - type: trigger
    on: role-taken
    effects: [{ type: ask, about: team, tells: card, on: anyone, among: { teams: [town], is: named } }]
