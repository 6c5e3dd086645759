id: friendly-neighbor
name: Friendly Neighbor
aliases: [FN, Friendly Neighbour]
team: town
alsoTeams: [mafia, werewolf]
purpose: You prove to one player at a time that you are in the town.
flavour: Nobody who has tasted your pie could suspect you of anything.
dealt: drawn
abilities:
  - id: vouch
    effects:
      [{ type: notify, says: who, words: "You had a friendly visit, and now know that the Town includes {names}." }]
