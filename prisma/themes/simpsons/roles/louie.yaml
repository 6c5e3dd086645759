id: louie
name: Louie
team: mafia
dealt: drawn
flavour: You do not ask why. You ask where, and whether there is parking.
