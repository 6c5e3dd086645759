id: encryptor
name: Encryptor
team: town
alsoTeams: [mafia, werewolf]
purpose: You keep your private chats open by day.
flavour: Thanks to you, your friends can whisper in broad daylight.
passives: [{ type: opens-chats }]
