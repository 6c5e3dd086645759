id: legs
name: Legs
team: mafia
dealt: drawn
purpose: You pass for an honest citizen by day, and help the Mafia to choose a victim each night.
flavour: You do the lifting, the driving and the digging.
