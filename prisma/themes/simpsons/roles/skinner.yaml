id: skinner
name: Seymour Skinner
aliases: [Principal Skinner]
team: springfield
dealt: drawn
purpose: You can draw the Mafia's fire, because you survive the first attack on you.
flavour: You came through the jungle, the fourth grade and life with Mother. Let them try.
passives:
  - type: extra-life
    called: Army Training
    whenSpent: The old jungle instincts got you through.
