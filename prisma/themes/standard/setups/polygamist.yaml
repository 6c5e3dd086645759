id: polygamist
name: Polygamist
description: There are no nights. The town is four pairs of lovers, and the four Mafia all die together.
seats: 12
cast: [4 lover(5)@mafia, 2 lover(1), 2 lover(2), 2 lover(3), 2 lover(4)]
settings: { nights: false }
ev: 3/5
