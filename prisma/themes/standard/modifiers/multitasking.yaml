id: multitasking
name: Multitasking
aliases: [Multitasker]
flavour: The night is long enough for everything.
abilities:
  fits: [nightly]
  free: true
