version: 1
about: Fences and walls are a block and a half high, so the agent goes round the end, and does not leap at them.
variants:
  fence: {barrier: "oak_fence[north=true,south=true]"}
  wall: {barrier: "cobblestone_wall[north=low,south=low,up=false]"}
room: [-2, 64, -4, 8, 68, 5]
setup:
  - fill 3 64 -4 3 64 4 $barrier
steps:
  - start: {type: goto, x: 6, y: 64, z: 0}
  - until: {x: [3.1, 8]}
    every: 1
  - check: {z: [4.9, 6]}
  - finish: {}
  - check: {at: [6, 64, 0]}
tick_limit: 70
