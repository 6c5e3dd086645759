id: ackbar
name: Admiral Ackbar
team: rebels
dealt: drawn
purpose: You keep one planet open and safe by being there, and will die to save it.
flavour: The fleet goes where you point it, even when that is straight into the beam.
passives:
  - { type: lifts-blockade, called: Rebel Fleet }
  - { type: saves-place, called: Last Stand }
