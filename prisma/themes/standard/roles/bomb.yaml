id: bomb
name: Bomb
team: town
alsoTeams: [mafia, werewolf]
purpose: You take whoever kills you down with you.
flavour: You should be handled with care, and you carry no label to say so.
passives:
  - { type: trigger, on: killed, effects: [{ type: attack }] }
