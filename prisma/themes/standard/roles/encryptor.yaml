id: encryptor
name: Encryptor
team: town
alsoTeams: [mafia, werewolf]
flavour: Thanks to you, your friends can whisper in broad daylight.
passives: [{ type: opens-chats }]
