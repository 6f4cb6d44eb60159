version: 1
about: It hops into a pen and out again by a carpet on the fence, as players do.
parameters: {carpet: white_carpet}
variants:
  fence: {fence: oak_fence}
  wall: {fence: cobblestone_wall, carpet: moss_carpet}
field: [-2, 60, -5, 11, 68, 5]
setup:
  - fill 3 64 -3 9 64 3 $fence
  - fill 4 64 -2 8 64 2 air
  - setblock 3 65 0 $carpet
steps:
  - do: {type: goto, x: 6, y: 64, z: 0}
  - check: {at: [6, 64, 0]}
  - do: {type: goto, x: 0, y: 64, z: 0}
  - check: {at: [0, 64, 0]}
