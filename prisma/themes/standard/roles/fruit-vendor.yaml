id: fruit-vendor
name: Fruit Vendor
aliases: [FV]
team: town
alsoTeams: [mafia, werewolf]
purpose: You leave fruit, which does nothing but show that someone called.
flavour: People are dying, and they are not getting enough vitamins either.
abilities:
  - id: give-fruit
    name: Give fruit
    effects: [{ type: notify, words: Someone has left you a piece of fruit. }]
