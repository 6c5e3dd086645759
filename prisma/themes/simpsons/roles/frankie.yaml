id: frankie
name: Frankie the Squealer
team: mafia
dealt: drawn
purpose: You help the Mafia to take the town, but must keep voting for your own friends or pay for it.
flavour: You love these guys. You just cannot stop mentioning them.
needs: [[don-vittorio, fat-tony, legs, louie, johnny, joey]]
passives:
  - { type: must-vote-teammate, called: Squealer, penalty: 3 }
