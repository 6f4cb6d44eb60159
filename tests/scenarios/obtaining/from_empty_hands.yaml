version: 1
about: One call fells a tree, makes each tool, mines, smelts, and hands over the pickaxe. It leaves no table or furnace.
room: [-6, 61, -6, 12, 72, 6]
setup:
  - setblock 4 63 0 dirt
  - fill 4 64 0 4 69 0 birch_log
  - setblock 4 70 0 birch_leaves[distance=1]
  - fill 10 64 -1 10 64 1 iron_ore
owner: [-3.5, 64, 0.5]
steps:
  - do: {type: obtain, item: iron_pickaxe, dryRun: true}
    expect: {says: steps}
  - do: {type: obtain, item: iron_pickaxe, deliver: true}
    expect: {says: handed it over, result: {obtained: {"minecraft:iron_pickaxe": 1}}}
  - check: {holds: {iron_pickaxe: 0, crafting_table: 1, furnace: 1}, near_owner: 6}
  - run: clear $player iron_pickaxe 0
tick_limit: 2600
changes: [[-6, 61, -6, 12, 63, 6], [4, 64, 0, 4, 70, 0], [10, 64, -1, 10, 64, 1]]
yields:
  {wooden_pickaxe: 1, stone_pickaxe: 1, crafting_table: 1, furnace: 1, birch_log: [0, 3], birch_planks: [0, 4], stick: [0, 8],
   cobblestone: [0, 3], dirt: [0, 1], birch_sapling: [0, 1]}
