id: survivor
name: Survivor
aliases: [Surv]
team: solo
purpose: You only need to be alive at the end, whoever wins.
flavour: You do not mind who wins, so long as you are there to congratulate them.
passives: [{ type: wins-if-alive }]
