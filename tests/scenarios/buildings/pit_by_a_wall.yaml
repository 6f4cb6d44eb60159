version: 1
about: It digs out of a pit in a yard, and leaves the walls and the ground under them.
field: [-8, 59, -8, 10, 68, 8]
setup:
  - fill -3 64 -3 3 65 3 oak_planks
  - fill -2 64 -2 2 65 2 air
  - setblock 3 64 0 oak_door[facing=east,half=lower]
  - setblock 3 65 0 oak_door[facing=east,half=upper]
  - fill 0 61 0 0 63 0 air
agent: [0.5, 61, 0.5]
owner: [-6.5, 64, -6.5]
items: [stone_pickaxe]
steps:
  - do: {type: goto, x: 8, y: 64, z: 0, dig: true}
  - check: {at: [8, 64, 0]}
changes: [[-2, 61, -2, 2, 63, 2]]
yields: {cobblestone: [0, 8]}
