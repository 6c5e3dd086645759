id: mason
name: Mason
aliases: [Freemason]
team: town
alsoTeams: [mafia, werewolf]
flavour: You know the handshake, and you know who else does.
argument: group
