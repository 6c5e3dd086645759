id: ninja
name: Ninja
team: mafia
alsoTeams: [town, werewolf]
purpose: You make visits that nobody can see.
flavour: Not even the gravel knows that you were there.
dealt: drawn
needs: [[tracker, watcher, role-watcher, voyeur, follower, reporter, motion-detector]]
passives: [{ type: unseen }]
