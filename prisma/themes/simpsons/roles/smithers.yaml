id: smithers
name: Waylon Smithers
team: springfield
dealt: drawn
flavour: It is not in the job description. You would have written it in yourself.
passives:
  - { type: bodyguard, role: burns }
