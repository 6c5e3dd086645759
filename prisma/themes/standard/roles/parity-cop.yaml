id: parity-cop
name: Parity Cop
team: town
alsoTeams: [mafia, werewolf]
purpose: You find out whether players read the same as each other.
flavour: One fingerprint tells you nothing. Two of them tell you plenty.
abilities:
  - id: compare
    effects: [{ type: ask, about: reading, form: compared }]
