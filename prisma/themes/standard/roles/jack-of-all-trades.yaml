id: jack-of-all-trades
name: Jack-of-All-Trades
aliases: [JOAT, Jack]
team: town
alsoTeams: [mafia, werewolf]
purpose: You have several powers, and must pick the right moment for each.
flavour: You have tried every job in town, and lasted a day in each.
argument: roles
borrows: [cop, doctor, roleblocker, vigilante]
