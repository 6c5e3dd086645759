id: burns
name: Mr Burns
team: springfield
dealt: drawn
flavour: Organised crime offends you. It is so small, and somebody else owns it.
