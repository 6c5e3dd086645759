id: inventor
name: Inventor
team: town
alsoTeams: [mafia, werewolf]
purpose: You give other players one use of a power.
flavour: Everything you build works perfectly, once.
abilities:
  - id: invent
    namesRole: { among: [cop, doctor, vigilante, roleblocker, tracker] }
    effects:
      - { type: give }
      - { type: notify, says: as, if: { aimedAt: { not: { is: dying } } } }
