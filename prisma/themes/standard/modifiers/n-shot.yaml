id: n-shot
name: N-Shot
aliases: [N-Use]
flavour: Make it count.
abilities:
  fits: [repeated]
  uses: N
passives:
  types: [stops-kills, strong, unseen]
  uses: N
