id: rebel
name: Rebel Trooper
aliases: [VT, Vanilla, Vanilla Townie, Townie, Rebel Soldier]
team: rebels
purpose: You find the Rebels' enemies by reading what people say, and vote them out.
flavour: No songs will be sung about you, but your vote weighs as much as a Jedi's.
