id: original-newbie
name: Original Newbie
description: A small game with a Cop and a Doctor.
seats: 7
cast: [2 goon, cop, doctor]
