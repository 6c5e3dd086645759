id: selma
name: Selma Bouvier
team: springfield
dealt: drawn
flavour: You have married enough crooks to know one when you see one. Afterwards, usually.
