id: soldier
name: Soldier
aliases: [Bulletproof, BP]
team: town
flavour: You handed in the rifle and forgot to mention the vest.
passives:
  - { type: extra-life }
