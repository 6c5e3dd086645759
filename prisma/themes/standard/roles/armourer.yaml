id: armourer
name: Armourer
aliases: [Armorer, Armorsmith]
team: town
alsoTeams: [mafia, werewolf]
purpose: You hand out vests, each of which stops one later kill.
flavour: You sew steel into waistcoats and leave them on doorsteps.
abilities:
  - id: armour
    kind: protective
    effects:
      - { type: mark, status: vest, charges: 1, afterDeaths: true }
      - {
          type: notify,
          words: Someone has left you a vest. It will stop one kill.,
          if: { aimedAt: { not: { is: dying } } },
        }
