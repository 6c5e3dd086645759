id: xizor
name: Prince Xizor
team: rogues
dealt: drawn
needs: [[jabba, vader]]
purpose: Your mission is to find Jabba or Vader, see him dead and take his place, or else to outlive everyone.
flavour: You are the third most powerful being in the galaxy, and have exquisite manners.
abilities:
  - id: hunt
    called: Usurper
    secret: true
    target: { status: any }
    effects: [{ type: identify, only: [jabba, vader] }]
  - id: kill
    called: Black Sun
    secret: true
    optional: true
    when: { parity: even }
    requires: { user: { teams: [rogues] } }
    effects: [{ type: attack, chance: 0.33 }]
  - id: join
    secret: true
    optional: true
    when: { phase: any }
    requires: { user: { teams: [rogues] } }
    target: { kind: team }
    effects:
      - type: join
        options:
          - { team: gangsters, requires: { foundDead: [jabba] } }
          - { team: empire, requires: { foundDead: [vader] } }
