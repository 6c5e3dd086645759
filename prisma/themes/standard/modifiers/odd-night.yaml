id: odd-night
name: Odd-Night
aliases: [Odd]
flavour: You work the first shift, and every other one after it.
abilities:
  fits: [nightly]
  nights: { parity: odd }
passives:
  types: [stops-kills, immune, strong, unseen, trigger]
  nights: { parity: odd }
