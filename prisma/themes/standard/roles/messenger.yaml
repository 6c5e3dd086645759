id: messenger
name: Messenger
aliases: [Mailman]
team: town
alsoTeams: [mafia, werewolf]
flavour: You slip a note under the door and are gone before the light comes on.
abilities:
  - id: message
    takesText: true
    effects: [{ type: notify, says: text }]
