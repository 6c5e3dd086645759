id: patty
name: Patty Bouvier
team: springfield
dealt: drawn
purpose: You and Selma know that you can trust each other, and can plan your votes in private.
flavour: Years behind the licence counter have taught you to assume the worst of everyone.
