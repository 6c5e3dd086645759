id: macho
name: Macho
flavour: You do not need help, and you will not take it.
adds:
  passives: [{ type: unprotectable }]
