version: 1
about: Fences and walls are a block and a half high, so the agent walks round the end without a jump.
variants:
  fence: {barrier: "oak_fence[north=true,south=true]"}
  wall: {barrier: "cobblestone_wall[north=low,south=low,up=false]"}
room: [-2, 64, -4, 8, 68, 5]
setup:
  - fill 3 64 -4 3 64 4 $barrier
steps:
  - do: {type: goto, x: 6, y: 64, z: 0}
    during: {y: [63.99, 64.01]}
  - check: {at: [6, 64, 0]}
