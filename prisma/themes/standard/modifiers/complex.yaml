id: complex
name: Complex
flavour: Ordinary people bore you.
abilities:
  fits: [names-player]
  fails: [{ aimedAt: { is: plain } }]
