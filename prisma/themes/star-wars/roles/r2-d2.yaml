id: r2-d2
name: R2-D2
aliases: [Artoo]
team: rebels
dealt: drawn
flavour: Every door, file and secret in the galaxy sits behind the same socket.
abilities:
  - id: investigate
    copyable: true
    effects: [{ type: investigate }]
passives:
  - { type: extra-life, silences: true }
