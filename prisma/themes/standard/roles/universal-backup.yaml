id: universal-backup
name: Universal Backup
aliases: [UB]
team: town
alsoTeams: [mafia, werewolf]
purpose: You take over the role of the first teammate with a power to die.
flavour: You have learned everyone's lines, just in case.
passives:
  - type: trigger
    on: other-death
    effects:
      - { type: become, on: self, copies: role, if: { aimedAt: { is: teammate, not: { is: plain } } } }
