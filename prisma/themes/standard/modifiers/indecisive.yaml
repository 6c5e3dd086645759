id: indecisive
name: Indecisive
flavour: By morning you have always changed your mind.
abilities:
  fits: [nightly, names-player]
  notNamed: last-round
