name: A lynched Yoda is told that he is a ghost
theme: star-wars
cast: { yo: yoda, a: rebel, b: rebel, v: vader, jb: jabba }
everyoneAt: hoth
steps:
  - vote: { by: a, target: yo }
  - vote: { by: v, target: yo }
  - next: 1
  - expect: { heard: { yo: [are now a ghost] } }
---
name: Ackbar's last stand is told to the table, to him and to the Empire
theme: star-wars
start: night 2
deathStar: jakku
cast: { ak: ackbar, a: rebel, b: rebel, v: vader, jb: jabba }
at: { ak: felucia }
everyoneAt: hoth
steps:
  - act: { by: v, ability: destroy, target: felucia }
  - next: 1
  - expect:
      dead: [ak]
      announced: [ak died. They fell while saving Felucia from the Death Star]
      heard: { ak: [You fell while saving Felucia], v: [failed to destroy Felucia] }
---
name: Leia learns that her diplomacy saved a planet, and the table only that it was saved
theme: star-wars
rules: { tellCauses: true }
start: night 2
deathStar: jakku
cast: { le: leia, a: rebel, b: rebel, v: vader, jb: jabba }
everyoneAt: hoth
steps:
  - act: { by: v, ability: destroy, target: felucia }
  - act: { by: le, ability: shield, target: felucia }
  - next: 1
  - expect:
      announced: ["The Death Star came for Felucia, which was saved"]
      notAnnounced: [Leia, Diplomat]
      heard: { le: [your order saved it], a: [] }
---
name: A droid learns that it has been rebuilt, and its results carry either name
theme: star-wars
start: night 1
cast: { r2: r2-d2, a: rebel, b: rebel, v: vader, jb: jabba }
everyoneAt: hoth
steps:
  - act: { by: v, ability: kill, target: r2 }
  - act: { by: r2, ability: investigate, target: r2 }
    refused: Hacker
  - act: { by: r2, ability: investigate, target: r2 }
    refused: Investigate
  - act: { by: r2, ability: investigate, target: a }
  - next: 1
  - expect:
      announced: ["Someone was attacked, and survived"]
      heard: { r2: [rebuilt, no spare life left, Hacker on a, Investigate on a] }
---
name: A buyer learns what their droid did, and a trapper what their trap did
theme: star-wars
start: night 2
credits: { a: 10 }
cast: { a: rebel, b: rebel, c: rebel, pt: piett, bf: boba }
everyoneAt: hoth
steps:
  - buy: { by: a, item: battle-droid }
  - act: { by: a, ability: battle-droid, target: pt }
  - act: { by: bf, ability: trap, target: b }
  - next: 1
  - expect: { heard: { a: [Your Battle Droid did not kill pt], bf: [Your Gadget Master on b worked] } }
---
name: Lando hears who is on Bespin
theme: star-wars
cast: { la: lando, a: rebel, b: rebel, v: vader, jb: jabba }
at: { jb: bespin }
everyoneAt: hoth
steps:
  - next: 1
  - expect: { heard: { la: ["On Bespin now: jb"] } }
