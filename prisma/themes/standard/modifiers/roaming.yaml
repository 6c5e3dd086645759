id: roaming
name: Roaming
flavour: You never knock at the same door twice.
abilities:
  fits: [repeated, names-player]
  notNamed: ever
