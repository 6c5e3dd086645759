id: soldier
name: Soldier
aliases: [Bulletproof, BP]
team: town
purpose: You can draw the Mafia's fire, because you survive the first attack on you.
flavour: You handed in the rifle and forgot to mention the vest.
passives:
  - { type: extra-life }
