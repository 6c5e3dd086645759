id: lenny
name: Lenny Leonard
team: springfield
dealt: drawn
flavour: You have no idea what is going on, but Carl might.
