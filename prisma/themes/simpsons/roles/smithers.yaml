id: smithers
name: Waylon Smithers
aliases: [Mr Smithers]
team: springfield
dealt: drawn
purpose: You keep Mr Burns alive, at the cost of your own life if need be.
flavour: It is not in the job description. You would have written it in yourself.
passives:
  - { type: bodyguard, called: Devotion, role: burns }
