id: novice
name: Novice
flavour: You spend the first night reading the manual.
abilities:
  fits: [nightly]
  nights: { from: 2 }
passives:
  types: [stops-kills, immune, strong, unseen, trigger]
  nights: { from: 2 }
