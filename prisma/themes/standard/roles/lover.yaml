id: lover
name: Lover
team: town
alsoTeams: [mafia, werewolf]
purpose: You talk in private with your lover, and neither of you outlives the other.
flavour: You said that you could not live without each other, and you meant it.
argument: group
passives:
  - type: trigger
    on: role-taken
    effects: [{ type: mark, status: in-love, on: everyone, among: { is: named } }]
