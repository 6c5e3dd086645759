id: compulsive
name: Compulsive
flavour: You could not stay at home if you tried.
abilities:
  fits: [nightly]
  compulsive: true
