id: seer
name: Seer
team: town
alsoTeams: [mafia, werewolf]
purpose: You find the Werewolves by checking one player at a time.
flavour: In your dreams, some of the neighbors have far too many teeth.
abilities:
  - id: check
    effects: [{ type: ask, about: whether, who: { teams: [werewolf] } }]
