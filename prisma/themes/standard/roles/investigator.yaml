id: investigator
name: Investigator
aliases: [Invest]
team: town
alsoTeams: [mafia, werewolf]
purpose: You narrow a player's role down to three.
flavour: You always narrow it down, though never quite far enough.
abilities:
  - id: shortlist
    effects: [{ type: ask, about: role, form: shortlist }]
