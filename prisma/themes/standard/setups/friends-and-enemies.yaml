id: friends-and-enemies
name: Friends and Enemies
aliases: [Friends & Enemies]
description: Three Masons face three Mafia. Both chats are open only by night.
seats: 12
cast: [3 goon, 3 mason]
settings: { dayTalk: false }
