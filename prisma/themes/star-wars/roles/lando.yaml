id: lando
name: Lando Calrissian
team: rebels
dealt: drawn
flavour: You know everyone who docks in your city, and most of them owe you something.
abilities:
  - id: silence
    secret: true
    target: { repeat: not-twice }
    effects: [{ type: silence }]
  - id: investigate
    secret: true
    effects: [{ type: investigate, if: { aimedAt: { places: [bespin] } } }]
  - id: search
    secret: true
    requires: { gone: [luke, wedge] }
    target: { kind: place }
    effects: [{ type: search, destroys: 0.33 }]
passives:
  - { type: runs-blockades }
  - { type: watches-place, place: bespin, secret: true }
