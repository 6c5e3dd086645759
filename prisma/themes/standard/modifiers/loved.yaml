id: loved
name: Loved
flavour: People find it a little harder to raise a hand against you.
adds:
  passives: [{ type: votes-against, amount: -1 }]
