id: carl
name: Carl Carlson
team: springfield
dealt: drawn
flavour: You are the sensible one, in a field of two.
