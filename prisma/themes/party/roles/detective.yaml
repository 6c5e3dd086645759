id: detective
name: Detective
aliases: [Cop, Sheriff, Investigator]
team: town
dealt: always
purpose: You find the Mafia by checking one player each night.
flavour: Everyone has an alibi. You have time to check one of them a night.
abilities:
  - id: investigate
    final: true
    effects: [{ type: investigate }]
