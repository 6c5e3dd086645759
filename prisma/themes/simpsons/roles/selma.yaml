id: selma
name: Selma Bouvier
team: springfield
dealt: drawn
purpose: You and Patty know that you can trust each other, and can plan your votes in private.
flavour: You have married enough crooks to know one when you see one. Afterwards, usually.
