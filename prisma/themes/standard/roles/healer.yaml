id: healer
name: Healer
aliases: [Poison Doctor]
team: town
alsoTeams: [mafia, werewolf]
flavour: For every bitter root, you know a bitterer one that undoes it.
abilities:
  - id: heal
    kind: protective
    effects: [{ type: unmark, status: poisoned }]
