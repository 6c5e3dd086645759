id: rebel
name: Rebel Trooper
aliases: [VT, Vanilla, Vanilla Townie, Townie]
team: rebels
flavour: No songs will be sung about you, but your vote weighs as much as a Jedi's.
