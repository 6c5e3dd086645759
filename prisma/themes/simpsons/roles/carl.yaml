id: carl
name: Carl Carlson
team: springfield
dealt: drawn
purpose: You and Lenny know that you can trust each other, and can plan your votes in private.
flavour: You are the sensible one, in a field of two.
