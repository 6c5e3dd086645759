id: nightless
name: Nightless
description: There are no nights and no kills. The Mafia must win by votes alone.
seats: 12
cast: [4 goon]
settings: { nights: false }
ev: 1/3
