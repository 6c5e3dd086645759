id: cpr-doctor
name: CPR Doctor
aliases: [CPR Doc]
team: town
alsoTeams: [mafia, werewolf]
purpose: You save a player who is attacked, and kill one who is not.
flavour: Your treatment works wonders on the dying. It is not for the healthy.
abilities:
  - id: resuscitate
    kind: protective
    optional: true
    effects:
      - { type: protect, charges: 1, if: { aimedAt: { is: attacked } } }
      - { type: attack, if: { aimedAt: { not: { is: attacked } } } }
