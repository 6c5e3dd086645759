id: poisoner
name: Poisoner
team: town
alsoTeams: [mafia, werewolf]
purpose: You kill slowly, and your victim knows that it is coming.
flavour: You are patient, and you always offer to pour.
abilities:
  - id: poison
    kind: killing
    effects:
      - { type: mark, status: poisoned, lasts: 3 }
      - type: notify
        words: You have been poisoned. Unless you are cured, you will die at the end of the next night.
        if: { aimedAt: { marked: poisoned } }
