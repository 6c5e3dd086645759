id: lenny
name: Lenny Leonard
team: springfield
dealt: drawn
purpose: You and Carl know that you can trust each other, and can plan your votes in private.
flavour: You have no idea what is going on, but Carl might.
