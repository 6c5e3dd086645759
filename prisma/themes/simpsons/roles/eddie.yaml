id: eddie
name: Eddie
team: springfield
dealt: drawn
purpose: You back up the police, who know that they can trust each other and talk in private.
flavour: You drive the car, hold the torch and notice more than you let on.
