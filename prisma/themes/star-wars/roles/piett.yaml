id: piett
name: Admiral Piett
team: empire
dealt: drawn
flavour: You owe your rank to standing slightly to one side.
passives:
  - { type: blockades }
  - { type: extra-life }
