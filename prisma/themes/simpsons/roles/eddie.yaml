id: eddie
name: Eddie
team: springfield
dealt: drawn
flavour: You drive the car, hold the torch and notice more than you let on.
