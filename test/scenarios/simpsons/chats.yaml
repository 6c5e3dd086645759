name: Each chat knows its own members, and nobody else
theme: simpsons
cast:
  {
    pa: patty,
    se: selma,
    le: lenny,
    ca: carl,
    bu: burns,
    sm: smithers,
    wi: wiggum,
    lo: lou,
    ed: eddie,
    ft: fat-tony,
    lg: legs,
    lu: louie,
    jo: joey,
    x: springfielder,
  }
steps:
  - expect:
      chats:
        twins: [pa, se]
        best-friends: [le, ca]
        power-plant: [bu, sm]
        police: [wi, lo, ed]
        mafia: [ft, lg, lu, jo]
      knows: { pa: { se: selma, le: nothing }, ed: { lo: lou, wi: wiggum }, jo: { ft: fat-tony }, x: { bu: nothing } }
---
name: The dead leave their chat, and a lone member has none
theme: simpsons
cast: { wi: wiggum, lo: lou, ed: eddie, pa: patty, m: joey }
steps:
  - vote: { by: m, target: wi }
  - next: 1
  - expect: { chats: { police: [lo, ed], twins: [] } }
