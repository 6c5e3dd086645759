id: patty
name: Patty Bouvier
team: springfield
dealt: drawn
flavour: Years behind the licence counter have taught you to assume the worst of everyone.
