id: ackbar
name: Admiral Ackbar
team: rebels
dealt: drawn
flavour: The fleet goes where you point it, even when that is straight into the beam.
passives:
  - { type: lifts-blockade }
  - { type: saves-place }
