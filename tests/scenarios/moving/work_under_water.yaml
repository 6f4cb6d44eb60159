version: 1
about: It dives to dig what it cannot reach from the surface, and comes up for air between blocks.
room: [0, 55, -1, 5, 66, 1]
setup:
  - fill 0 55 -1 5 63 1 bedrock
  - fill 2 56 -1 5 63 1 water
  - fill 4 55 -1 4 55 1 clay
items: [iron_shovel]
steps:
  - do: {type: mine, x: 4, y: 55, z: -1}
  - do: {type: mine, x: 4, y: 55, z: 0}
  - do: {type: mine, x: 4, y: 55, z: 1}
  - do: {type: goto, x: 0, y: 64, z: 0}
changes: [[4, 55, -1, 4, 55, 1]]
yields: {clay_ball: 12}
