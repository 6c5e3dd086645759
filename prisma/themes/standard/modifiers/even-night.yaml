id: even-night
name: Even-Night
aliases: [Even]
flavour: You work the second shift, and every other one after it.
abilities:
  fits: [nightly]
  nights: { parity: even }
passives:
  types: [stops-kills, immune, strong, unseen, trigger]
  nights: { parity: even }
