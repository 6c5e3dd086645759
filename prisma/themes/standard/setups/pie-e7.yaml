id: pie-e7
name: Pie E7
description: A Cop and a Doctor face a Mafia that has a Roleblocker.
seats: 7
cast: [roleblocker@mafia, goon, cop, doctor]
