id: boba
name: Boba Fett
team: gangsters
dealt: drawn
flavour: You say little, miss less, and invoice promptly.
abilities:
  - id: track
    copyable: true
    effects: [{ type: track }]
  - id: trap
    secret: true
    effects:
      - { type: silence, if: { parity: even } }
      - { type: silence, if: { parity: odd }, chance: 0.33 }
      - { type: double-vote, on: self, if: { parity: odd }, chance: 0.33 }
passives:
  - { type: runs-blockades }
  - { type: evacuates, from: here }
