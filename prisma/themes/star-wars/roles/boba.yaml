id: boba
name: Boba Fett
team: gangsters
dealt: drawn
purpose: You find out for the Gangsters who is visiting whom, and trap players to take their votes.
flavour: You say little, miss less, and invoice promptly.
abilities:
  - id: track
    called: Bounty Hunter
    copyable: true
    effects: [{ type: track }]
  - id: trap
    called: Gadget Master
    secret: true
    effects:
      - { type: silence, if: { parity: even } }
      - { type: silence, if: { parity: odd }, chance: 0.33 }
      - { type: double-vote, on: self, if: { parity: odd }, chance: 0.33 }
passives:
  - { type: runs-blockades, called: Smuggler }
  - { type: evacuates, from: here }
