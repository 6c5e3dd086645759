id: mason
name: Mason
aliases: [Freemason]
team: town
alsoTeams: [mafia, werewolf]
purpose: You and your fellow Masons know each other's side, and can plan in private.
flavour: You know the handshake, and you know who else does.
argument: group
