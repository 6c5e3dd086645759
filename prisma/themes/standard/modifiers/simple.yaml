id: simple
name: Simple
flavour: You get on best with ordinary people.
abilities:
  fits: [names-player]
  fails: [{ aimedAt: { not: { is: plain } } }]
