name: Hosts' usual names stand for seats
theme: standard
start: night 1
cast: { a: VT, b: Vanilla Townie, c: Mafia Goon, d: Town Doctor, e: Mafia Roleblocker, f: JK, g: RB, h: SK, i: JOAT }
steps:
  - expect:
      roles:
        {
          a: vanilla@town,
          b: vanilla@town,
          c: goon@mafia,
          d: doctor@town,
          e: roleblocker@mafia,
          f: jailkeeper@town,
          g: roleblocker@town,
          h: serial-killer@solo,
          i: jack-of-all-trades@town,
        }
---
name: "A space joins two roles, but the longest name wins"
theme: standard
start: night 1
cast:
  a: goon cop
  b: miller cop
  c: doctor+godfather
  d: framer@town
  e: cop@werewolf
  goon: goon
  ann: vanilla
  bob: vanilla
  cy: vanilla
  dee: vanilla
  eve: vanilla
steps:
  - expect:
      roles: { a: goon-cop@town, b: miller+cop@town, c: doctor+godfather@mafia, d: framer@town, e: cop@werewolf }
---
name: A modifier at the front applies to every role
theme: standard
start: night 2
cast: { both: odd-night cop+doctor, goon: goon, ann: vanilla }
steps:
  - act: { by: both, ability: investigate, target: ann }
    refused: true
  - act: { by: both, ability: protect, target: ann }
    refused: true
  - next: 2
  - act: { by: both, ability: investigate, target: ann }
  - act: { by: both, ability: protect, target: ann }
---
name: A modifier after a plus applies to one role
theme: standard
start: night 1
cast: { sk: serial-killer+1-shot bulletproof, vig: vigilante, ann: vanilla, bob: vanilla, cy: vanilla, dee: vanilla }
steps:
  - act: { by: sk, ability: shoot, target: ann }
  - act: { by: vig, ability: shoot, target: sk }
  - next: 1
  - expect: { dead: [ann] }
  - next: 1
  - act: { by: sk, ability: shoot, target: bob }
  - act: { by: vig, ability: shoot, target: sk }
  - next: 1
  - expect: { dead: [ann, bob, sk] }
---
name: Numbered groups have separate chats
theme: standard
start: night 1
cast: { a: mason, b: mason(1), c: mason(2), d: mason(2), goon: goon }
steps:
  - expect: { chats: { "masons:1": [a, b], "masons:2": [c, d] }, knows: { a: { b: town, c: nothing } } }
