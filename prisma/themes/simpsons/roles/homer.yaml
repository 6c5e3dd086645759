id: homer
name: Homer Simpson
team: springfield
dealt: drawn
flavour: You have fallen down a gorge and been hit by most things. An angry mob is just a Tuesday.
passives:
  - { type: survives-lynch }
