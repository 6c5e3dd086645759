id: cpr-doctor
name: CPR Doctor
aliases: [CPR Doc]
team: town
alsoTeams: [mafia, werewolf]
flavour: Your treatment works wonders on the dying. It is not for the healthy.
abilities:
  - id: resuscitate
    kind: protective
    optional: true
    effects:
      - { type: protect, charges: 1, if: { aimedAt: { is: attacked } } }
      - { type: attack, if: { aimedAt: { not: { is: attacked } } } }
