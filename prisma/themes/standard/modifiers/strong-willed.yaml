id: strong-willed
name: Strong-Willed
aliases: [Unstoppable]
flavour: Once you have set out, nobody talks you round.
abilities:
  fits: [nightly]
  unblockable: true
  undeflectable: true
