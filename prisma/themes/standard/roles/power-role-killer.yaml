id: power-role-killer
name: Power Role Killer
aliases: [PR Killer]
team: town
alsoTeams: [mafia, werewolf]
flavour: Ordinary people are not worth the bullet.
abilities:
  - id: shoot
    optional: true
    fails: [{ aimedAt: { is: plain } }]
    effects: [{ type: attack }]
