id: chewbacca
name: Chewbacca
aliases: [Chewie, Chewy]
team: rebels
dealt: drawn
purpose: You keep Han alive, at the cost of your own life if need be.
flavour: You owe one man your life, and he keeps finding ways to spend it.
passives:
  - { type: bodyguard, called: Life Debt, role: han }
  - { type: travels-with, role: han }
