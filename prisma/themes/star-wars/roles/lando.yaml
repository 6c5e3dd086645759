id: lando
name: Lando Calrissian
team: rebels
dealt: drawn
purpose: You watch over Bespin, check those who come there, and take over the hunt for the Death Star if its pilots fall.
flavour: You have gone respectable, and you have the cape to prove it.
abilities:
  - id: silence
    called: Deal Maker
    secret: true
    target: { repeat: not-twice }
    effects: [{ type: silence }]
  - id: investigate
    called: Background Check
    secret: true
    effects: [{ type: investigate, if: { aimedAt: { places: [bespin] } } }]
  - id: search
    called: Death Star Destroyer
    secret: true
    requires: { gone: [luke, wedge] }
    target: { kind: place }
    effects: [{ type: search, destroys: 0.33 }]
passives:
  - { type: runs-blockades, called: Pirate }
  - { type: watches-place, called: Administrator, place: bespin, knowsWho: true, secret: true }
