id: veteran
name: Veteran
aliases: [Vet]
team: town
alsoTeams: [mafia, werewolf]
purpose: You can stay up on guard, and shoot everyone who visits you.
flavour: Some nights you sit up facing the door, and then it is best not to knock.
abilities:
  - id: alert
    kind: killing
    target: { kind: none }
    uses: 3
    optional: true
    effects:
      - { type: protect, on: self }
      - { type: attack, on: visitors }
