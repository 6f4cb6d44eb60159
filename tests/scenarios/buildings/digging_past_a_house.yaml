version: 1
about: A dug route goes neither through a house of stone nor through the ground that holds it up.
variants:
  across: {goal: {type: goto, x: 12, y: 64, z: 0, dig: true}, at: [12, 64, 0]}
  beneath: {goal: {type: goto, x: 5, y: 55, z: 0, dig: true}, at: [5, 55, 0]}
field: [-6, 53, -7, 15, 70, 7]
setup:
  - fill -5 64 -4 14 69 4 barrier
  - fill -4 64 -3 13 68 3 air
  - fill 2 64 -3 8 68 3 stone
  - fill 3 64 -2 7 66 2 air
  - setblock 2 64 0 oak_door[facing=east,half=lower]
  - setblock 2 65 0 oak_door[facing=east,half=upper]
items: [diamond_pickaxe]
steps:
  - do: $goal
  - check:
      at: $at
      blocks: [2 63 0 stone, 5 63 0 stone, 5 62 0 stone, 8 63 0 stone, 8 64 0 stone, '2 64 0 oak_door[open=false]']
changes: [[-6, 53, -7, 0, 63, 7], [-6, 53, -7, 15, 59, 7], [10, 53, -7, 15, 63, 7], [1, 60, 5, 9, 63, 7], [1, 60, -7, 9, 63, -5],
  [1, 60, -4, 1, 62, 4], [9, 60, -4, 9, 62, 4]]
yields: {cobblestone: [3, 80]}
