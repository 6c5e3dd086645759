id: disloyal
name: Disloyal
flavour: You keep your talents for strangers.
abilities:
  fits: [names-player]
  fails: [{ aimedAt: { is: teammate } }]
