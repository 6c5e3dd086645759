id: loyal
name: Loyal
flavour: You keep your talents for your own side.
abilities:
  fits: [names-player]
  fails: [{ aimedAt: { not: { is: teammate } } }]
