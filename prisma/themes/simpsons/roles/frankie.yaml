id: frankie
name: Frankie the Squealer
team: mafia
dealt: drawn
flavour: You love these guys. You just cannot stop mentioning them.
needs: [[don-vittorio, fat-tony, legs, louie, johnny, joey]]
passives:
  - { type: must-vote-teammate, penalty: 3 }
