id: homer
name: Homer Simpson
team: springfield
dealt: drawn
purpose: You can afford to be loud, because the first time the town votes you out, you survive it.
flavour: You have fallen down a gorge and been hit by most things. An angry mob is just a Tuesday.
passives:
  - { type: survives-lynch, called: Human Punchbag }
