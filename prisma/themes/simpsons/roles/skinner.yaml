id: skinner
name: Seymour Skinner
team: springfield
dealt: drawn
flavour: You came through the jungle, the fourth grade and life with Mother. Let them try.
passives:
  - { type: extra-life }
