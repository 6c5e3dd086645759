id: louie
name: Louie
team: mafia
dealt: drawn
purpose: You pass for an honest citizen by day, and help the Mafia to choose a victim each night.
flavour: You do not ask why. You ask where, and whether there is parking.
