id: motion-detector
name: Motion Detector
aliases: [MD]
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out whether a player made or had a visit.
flavour: A thread across the doorway tells you that someone passed, but not which way.
abilities:
  - id: detect
    effects: [{ type: ask, about: whether, who: { anyOf: [{ is: visiting }, { is: visited }] } }]
