id: lovers
name: Lovers
aliases: [Lovers Mafia]
description: There are no nights. The two Mafia are lovers, so finding one of them wins the game.
seats: 6
cast: [2 lover@mafia]
settings: { nights: false }
ev: 3/5
