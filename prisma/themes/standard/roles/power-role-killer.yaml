id: power-role-killer
name: Power Role Killer
aliases: [PR Killer]
team: town
alsoTeams: [mafia, werewolf]
purpose: You can kill only a player who has a power.
flavour: Ordinary people are not worth the bullet.
abilities:
  - id: shoot
    optional: true
    fails: [{ aimedAt: { is: plain } }]
    effects: [{ type: attack }]
