id: bomb
name: Bomb
team: town
alsoTeams: [mafia, werewolf]
flavour: You should be handled with care, and you carry no label to say so.
passives:
  - { type: trigger, on: killed, effects: [{ type: attack }] }
