id: cupid
name: Cupid
aliases: [Matchmaker]
team: town
alsoTeams: [mafia, werewolf]
purpose: You join two players, so that they talk in private and die together.
flavour: You have one arrow, and it is long enough for two.
abilities:
  - id: match
    target: { count: 2 }
    uses: 1
    effects:
      - { type: mark, status: in-love, afterDeaths: true, if: { not: { aimedAt: { is: dying } } } }
      - { type: chat, chat: couple, if: { not: { aimedAt: { is: dying } } } }
