id: paranoid-gun-owner
name: Paranoid Gun Owner
aliases: [PGO]
team: town
alsoTeams: [mafia, werewolf]
purpose: You shoot everyone who visits you, friend or enemy.
flavour: The sign on the gate is perfectly clear.
passives:
  - { type: trigger, on: visited, effects: [{ type: attack }] }
