id: strongman
name: Strongman
team: mafia
alsoTeams: [town, werewolf]
purpose: You carry out the kills that must not be stopped.
flavour: You have never needed a key.
dealt: drawn
needs:
  [
    [
      doctor,
      jailkeeper,
      bodyguard,
      elite-bodyguard,
      cpr-doctor,
      babysitter,
      armourer,
      bulletproof,
      roleblocker,
      jailor,
      jack-of-all-trades,
    ],
  ]
passives: [{ type: strong }]
