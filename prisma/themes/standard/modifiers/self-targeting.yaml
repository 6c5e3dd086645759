id: self-targeting
name: Self-Targeting
aliases: [Self-Targetting]
flavour: You see no reason to leave yourself out.
abilities:
  fits: [repeated, names-player]
  self: true
