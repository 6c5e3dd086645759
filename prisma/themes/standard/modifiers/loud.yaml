id: loud
name: Loud
flavour: You have never entered a house without waking it.
abilities:
  fits: [repeated, names-player]
  effects: [{ type: notify, says: who }]
