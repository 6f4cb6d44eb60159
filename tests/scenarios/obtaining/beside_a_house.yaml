version: 1
about: Logs, stone and flowers that are part of a home are left, although they are the nearest.
room: [-4, 62, -4, 16, 70, 4]
setup:
  - fill -2 63 -2 2 67 2 stone
  - fill -1 64 -1 1 66 1 air
  - fill -1 63 -1 1 63 1 oak_planks
  - fill -2 67 -2 2 67 2 oak_planks
  - fill -1 64 -1 -1 66 -1 oak_log
  - setblock 2 64 0 oak_door[facing=east,half=lower]
  - setblock 2 65 0 oak_door[facing=east,half=upper]
  - setblock 3 63 2 dirt
  - setblock 3 64 2 poppy
  - setblock 12 63 2 dirt
  - setblock 12 64 2 poppy
  - fill 14 64 -2 14 65 -2 oak_log
items: [stone_pickaxe]
steps:
  - do: {type: obtain, items: [{item: cobblestone, count: 4}, red_dye, oak_log]}
  - check: {holds: {cobblestone: 4, red_dye: 1, oak_log: 2}}
changes: [[4, 62, -4, 16, 66, 4]]
yields: {cobblestone: 4, red_dye: 1, oak_log: 2, dirt: [0, 1]}
