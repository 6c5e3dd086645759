id: chewbacca
name: Chewbacca
aliases: [Chewie]
team: rebels
dealt: drawn
flavour: You owe one man your life, and he keeps finding ways to spend it.
passives:
  - { type: bodyguard, role: han }
  - { type: travels-with, role: han }
