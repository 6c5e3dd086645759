id: alien
name: Alien
team: town
alsoTeams: [mafia, werewolf]
purpose: You take one player out of the night, so that they neither act nor are acted on.
flavour: You only borrow people, and you always put them back.
abilities:
  - id: abduct
    rank: 5
    effects: [{ type: block }, { type: stop }]
