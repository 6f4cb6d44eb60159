version: 1
about: It leaves the cows of a pen of any size, material or shape, and hunts the wild one that is further off.
parameters: {agent: [0.5, 64, 0.5], cow: 4 64 0}
variants:
  large_fence: {pen: [fill 2 64 -20 42 64 20 oak_fence, fill 3 64 -19 41 64 19 air], cow: 4 64 -18}
  from_inside: {pen: [fill 2 64 -20 42 64 20 oak_fence, fill 3 64 -19 41 64 19 air, "setblock 2 64 0 oak_fence_gate[facing=east]"], agent: [6.5, 64, 0.5]}
  long_wall: {pen: [fill 2 64 -2 56 64 2 cobblestone_wall, fill 3 64 -1 55 64 1 air]}
  earth_wall: {pen: [fill 2 64 -4 10 65 4 dirt, fill 3 64 -3 9 65 3 air]}
  hedge: {pen: ["fill 2 64 -4 10 65 4 oak_leaves[persistent=true]", fill 3 64 -3 9 65 3 air]}
  pit: {pen: [fill 3 62 -2 7 63 2 air], cow: 4 62 0}
field: [-30, 62, -21, 57, 66, 21]
setup:
  - $pen
  - summon cow $cow {NoAI:1b}
  - summon cow -24 64 0 {NoAI:1b}
agent: $agent
items: [iron_sword]
steps:
  - start: {type: obtain, items: {beef: 1}}
  - until: {x: [-30, -18]}
    every: 20
  - finish: {}
  - check: {mobs: {cow: [10]}}
yields: {beef: [1, 3], leather: [0, 2]}
