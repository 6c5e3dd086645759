id: weak
name: Weak
flavour: Bad company would be the death of you.
abilities:
  fits: [visits]
  effects:
    - { type: die, on: self, despiteFailure: true, if: { aimedAt: { not: { teams: [town] } } } }
