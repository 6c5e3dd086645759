id: mara
name: Mara Jade
team: rogues
dealt: drawn
needs: [[luke], [palpatine]]
purpose: Your mission is to find both Luke and the Emperor and then choose a side, or else to outlive everyone.
flavour: You have had several names and several employers, and have outlasted most of each.
tags: [force-user]
abilities:
  - id: force-search
    secretNames: true
    undeflectable: true
    effects: [{ type: detect, tag: force-user, names: [luke, palpatine] }]
  - id: kill
    called: Assassin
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
