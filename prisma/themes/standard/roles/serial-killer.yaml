id: serial-killer
name: Serial Killer
aliases: [SK]
team: solo
purpose: You kill for nobody but yourself, and mean to outlast every side.
flavour: You have no friends in this town, and you mean to have no enemies either.
abilities:
  - id: shoot
    effects: [{ type: attack }]
passives: [{ type: hostile }]
