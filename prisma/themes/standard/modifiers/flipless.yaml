id: flipless
name: Flipless
aliases: [No-Flip]
flavour: You will take your secret to the grave, and keep it there.
adds:
  passives: [{ type: hides-role }]
