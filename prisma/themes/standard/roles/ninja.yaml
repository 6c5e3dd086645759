id: ninja
name: Ninja
team: mafia
alsoTeams: [town, werewolf]
flavour: Not even the gravel knows that you were there.
dealt: drawn
needs: [[tracker, watcher, role-watcher, voyeur, follower, reporter, motion-detector]]
passives: [{ type: unseen }]
