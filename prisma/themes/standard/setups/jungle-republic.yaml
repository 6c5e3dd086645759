id: jungle-republic
name: Jungle Republic
description: The town faces two teams. The Werewolves kill. The Mafia have no kill, but win at half of the living, even while a Werewolf lives.
seats: 12
cast: [3 goon, 2 vanilla@werewolf, seer]
teams:
  - { id: mafia, abilities: [] }
wins:
  - { team: mafia, if: { count: { of: { teams: [mafia] }, atLeast: 1, half: true } } }
