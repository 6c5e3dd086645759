id: soldier
name: Soldier
team: town
flavour: You handed in the rifle and forgot to mention the vest.
passives:
  - { type: extra-life }
