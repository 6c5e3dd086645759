id: paranoid-gun-owner
name: Paranoid Gun Owner
aliases: [PGO]
team: town
alsoTeams: [mafia, werewolf]
flavour: The sign on the gate is perfectly clear.
passives:
  - { type: trigger, on: visited, effects: [{ type: attack }] }
