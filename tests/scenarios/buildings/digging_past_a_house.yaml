version: 1
about: A dug route goes neither through a house of stone nor through the ground that holds it up.
variants:
  across: {goal: {type: goto, x: 12, y: 64, z: 0, dig: true}, at: [12, 64, 0]}
  beneath: {goal: {type: goto, x: 5, y: 55, z: 0, dig: true}, at: [5, 55, 0]}
room: [-4, 53, -3, 13, 68, 3]
setup:
  - fill -4 69 -3 0 69 3 barrier
  - fill 10 69 -3 13 69 3 barrier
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
changes: [[-4, 53, -3, 0, 64, 3], [-4, 53, -3, 13, 59, 3], [1, 60, -3, 1, 62, 3], [9, 60, -3, 9, 62, 3], [10, 53, -3, 13, 64, 3]]
yields: {cobblestone: [5, 80]}
