id: messenger
name: Messenger
aliases: [Mailman]
team: town
alsoTeams: [mafia, werewolf]
purpose: You send unsigned messages at night.
flavour: You slip a note under the door and are gone before the light comes on.
abilities:
  - id: message
    takesText: true
    effects: [{ type: notify, says: text }]
