id: janitor
name: Janitor
aliases: [Cleaner]
team: mafia
alsoTeams: [town, werewolf]
purpose: You hide a victim's role from everyone but yourself.
flavour: By the time anyone arrives, there is nothing left to see.
abilities:
  - id: clean
    effects:
      - { type: mark, status: cleaned, lasts: 1 }
      - { type: ask, about: identity, quiet: true, if: { aimedAt: { is: dying } } }
