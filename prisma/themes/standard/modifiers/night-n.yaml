id: night-n
name: Night-N
flavour: There is one date ringed on your calendar.
abilities:
  fits: [nightly]
  nights: { from: N, until: N }
passives:
  types: [stops-kills, immune, strong, unseen, trigger]
  nights: { from: N, until: N }
