id: r2-d2
name: R2-D2
aliases: [Artoo, Artoo-Detoo, R2]
team: rebels
dealt: drawn
purpose: You find the villains by checking one player each night.
flavour: Every door, file and secret in the galaxy sits behind the same socket.
abilities:
  - id: investigate
    called: Hacker
    copyable: true
    effects: [{ type: investigate }]
passives:
  - type: extra-life
    called: Droid
    silences: true
    whenSpent: You have been rebuilt from the pieces.
