id: watcher
name: Watcher
aliases: [Lookout]
team: town
alsoTeams: [mafia, werewolf]
purpose: You watch a player, to see who visits them.
flavour: You have a parked car, a flask of coffee and a good view of the front door.
dealt: drawn
abilities:
  - id: watch
    effects: [{ type: ask, about: visitors }]
