id: vigilante-10
name: Vigilante 10
aliases: [Vigilante 10er, Vig 10]
description: The town's only power is a Vigilante.
seats: 10
cast: [2 goon, vigilante]
