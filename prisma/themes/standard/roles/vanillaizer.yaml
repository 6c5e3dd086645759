id: vanillaizer
name: Vanillaizer
aliases: [Vanillaiser, Vanillizer]
team: mafia
alsoTeams: [town, werewolf]
purpose: You take a player's powers away for good.
flavour: After your visit, people cannot recall what made them special.
abilities:
  - id: vanillaize
    fails: [{ aimedAt: { teams: [solo] } }]
    effects: [{ type: become, role: vanilla }]
