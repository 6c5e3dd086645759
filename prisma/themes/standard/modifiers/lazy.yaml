id: lazy
name: Lazy
flavour: With only one villain left, it hardly seems worth getting up.
abilities:
  fits: [repeated]
  fails: [{ count: { of: { is: hostile }, atMost: 1 } }]
