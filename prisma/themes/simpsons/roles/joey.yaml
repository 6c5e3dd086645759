id: joey
name: Joey
team: mafia
dealt: drawn
flavour: Nobody remembers your face, which in this trade is a promotion.
