id: healer
name: Healer
aliases: [Poison Doctor]
team: town
alsoTeams: [mafia, werewolf]
purpose: You cure poison before it kills.
flavour: For every bitter root, you know a bitterer one that undoes it.
abilities:
  - id: heal
    kind: protective
    effects: [{ type: unmark, status: poisoned }]
