id: rebel
name: Rebel Trooper
team: rebels
flavour: No songs will be sung about you, but your vote weighs as much as a Jedi's.
