id: mara
name: Mara Jade
team: rogues
dealt: drawn
needs: [[luke], [palpatine]]
flavour: One of them gave you an order and the other is its subject. You will decide when you have met both.
tags: [force-user]
abilities:
  - id: force-search
    secret: true
    undeflectable: true
    effects: [{ type: detect, tag: force-user, names: [luke, palpatine] }]
  - id: kill
    secret: true
    optional: true
    when: { parity: odd }
    requires: { user: { teams: [rogues] } }
    effects: [{ type: attack, chance: 0.33 }]
  - id: join
    secret: true
    optional: true
    when: { phase: any }
    requires: { user: { teams: [rogues] }, found: [luke, palpatine] }
    target: { kind: team }
    effects:
      - type: join
        options:
          - { team: rebels, chat: mara-and-luke }
          - { team: empire, chat: mara-and-palpatine }
