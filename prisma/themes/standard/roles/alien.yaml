id: alien
name: Alien
team: town
alsoTeams: [mafia, werewolf]
flavour: You only borrow people, and you always put them back.
abilities:
  - id: abduct
    rank: 5
    effects: [{ type: block }, { type: stop }]
