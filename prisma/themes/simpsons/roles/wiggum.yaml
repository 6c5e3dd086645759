id: wiggum
name: Chief Wiggum
team: springfield
dealt: drawn
flavour: You will get to the bottom of this, as soon as you get to the bottom of the box.
