id: mountainous
name: Mountainous
description: Nobody has a power, so the town has only talk and votes to go on.
seats: 13
cast: [2 goon]
ev: 39.49%
