id: legs
name: Legs
team: mafia
dealt: drawn
flavour: You do the lifting, the driving and the digging.
