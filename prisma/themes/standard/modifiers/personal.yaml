id: personal
name: Personal
flavour: Organized crime is not your department.
abilities:
  fits: [nightly]
  personal: true
