id: detective
name: Detective
aliases: [Cop, Sheriff]
team: town
dealt: always
flavour: Everyone has an alibi. You have time to check one of them a night.
abilities:
  - id: investigate
    final: true
    effects: [{ type: investigate }]
