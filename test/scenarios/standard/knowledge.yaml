name: Each killing team knows its own roles only
theme: standard
start: night 1
cast:
  gf: godfather
  goon: goon
  wolf1: vanilla@werewolf
  wolf2: cop@werewolf
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
  eve: vanilla
steps:
  - expect:
      knows: { goon: { gf: godfather, wolf1: nothing }, wolf1: { wolf2: cop, gf: nothing } }
      chats: { mafia: [gf, goon], werewolf: [wolf1, wolf2] }
---
name: "Masons learn each other's teams, and Neighbors nothing"
theme: standard
start: night 1
cast: { mason1: mason, mason2: mason@mafia, neighbor1: neighbor, neighbor2: neighbor@mafia, ann: vanilla }
steps:
  - expect:
      knows: { mason1: { mason2: mafia }, neighbor1: { neighbor2: nothing } }
      chats: { neighbors: [neighbor1, neighbor2] }
---
name: "The Traitor knows the Mafia, and is outside their chat and kill"
theme: standard
start: night 1
cast: { traitor: traitor, gf: godfather, ann: vanilla, bob: vanilla }
steps:
  - expect: { knows: { traitor: { gf: mafia }, gf: { traitor: nothing } }, chats: { mafia: [gf] } }
  - act: { by: traitor, ability: kill, target: ann }
    refused: true
  - act: { by: gf, ability: kill, target: traitor }
  - next: 1
  - expect: { dead: [traitor] }
---
name: Everyone knows that the Innocent Child is on the town
theme: standard
cast: { child: innocent-child, goon: goon, ann: vanilla }
steps:
  - expect: { knows: { ann: { child: town }, goon: { child: town } }, announced: [child] }
---
name: An Informed player learns of the only other townsperson
theme: standard
cast: { informed: informed, goon: goon, survivor: survivor, ann: vanilla }
steps:
  - expect: { knows: { informed: { ann: town, goon: nothing }, goon: { ann: nothing } } }
---
name: An Informed player with a written fact learns no name
theme: standard
cast: { informed: informed(There is no Doctor), goon: goon, survivor: survivor, ann: vanilla }
steps:
  - expect: { knows: { informed: { ann: nothing } } }
---
name: An Encryptor is an ordinary member of the chat
theme: standard
rules: { dayTalk: false }
cast: { encryptor: encryptor@mafia, goon: goon, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - expect: { chats: { mafia: [encryptor, goon] } }
  - vote: { by: ann, target: encryptor }
  - next: 1
  - expect: { chats: { mafia: [goon] } }
