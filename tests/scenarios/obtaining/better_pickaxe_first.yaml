version: 1
about: For a lot of cobblestone, the first of it goes into a stone pickaxe, and it makes only one of wood.
room: [-2, 64, -4, 14, 68, 4]
setup: [fill 4 64 -4 14 66 4 stone]
items: [oak_planks 24]
steps:
  - do: {type: obtain, item: cobblestone, count: 192}
changes: [[4, 64, -4, 14, 66, 4]]
yields:
  cobblestone: [192, 200]
  oak_planks: [-15, -9]
  stick: [0, 8]
  crafting_table: 1
  wooden_pickaxe: [0, 1]
  stone_pickaxe: [0, 1]
tick_limit: 5600
