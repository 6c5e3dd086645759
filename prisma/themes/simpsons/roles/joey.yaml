id: joey
name: Joey
team: mafia
dealt: drawn
purpose: You pass for an honest citizen by day, and help the Mafia to choose a victim each night.
flavour: Nobody remembers your face, which in this trade is a promotion.
