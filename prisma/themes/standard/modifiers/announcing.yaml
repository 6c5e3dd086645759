id: announcing
name: Announcing
flavour: You always leave a card, with no name on it.
abilities:
  fits: [repeated, names-player]
  effects: [{ type: notify, says: that }]
