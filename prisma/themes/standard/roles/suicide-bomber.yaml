id: suicide-bomber
name: Suicide Bomber
team: town
alsoTeams: [mafia, werewolf]
purpose: You can give your own life to attack another player.
flavour: You have one argument left, and you can make it only once.
abilities:
  - id: detonate
    optional: true
    effects:
      - { type: attack }
      - { type: die, on: self, despiteFailure: true }
