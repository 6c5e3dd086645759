id: hated
name: Hated
flavour: People need very little persuading where you are concerned.
adds:
  passives: [{ type: votes-against, amount: 1 }]
