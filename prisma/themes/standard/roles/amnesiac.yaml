id: amnesiac
name: Amnesiac
aliases: [Amne]
team: solo
flavour: You were somebody once. One of these gravestones may ring a bell.
abilities:
  - id: remember
    target: { status: dead }
    optional: true
    effects: [{ type: become, on: self, copies: dealt-seat }]
