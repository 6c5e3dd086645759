id: amnesiac
name: Amnesiac
aliases: [Amne]
team: solo
purpose: You wait for a role worth having to die, and then take it.
flavour: You were somebody once. One of these gravestones may ring a bell.
abilities:
  - id: remember
    target: { status: dead }
    optional: true
    effects: [{ type: become, on: self, copies: dealt-seat }]
