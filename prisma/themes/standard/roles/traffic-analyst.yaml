id: traffic-analyst
name: Traffic Analyst
aliases: [TA]
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out whether a player has someone to talk to in private.
flavour: You never read the letters. You only count the envelopes.
abilities:
  - id: check
    effects: [{ type: ask, about: whether, who: { is: in-company } }]
