id: non-consecutive
name: Non-Consecutive
aliases: [Non-Consecutive Night]
flavour: After a night out, you need a night in.
abilities:
  fits: [nightly]
  cooldown: 1
