version: 1
about: It digs cobblestone with a cheap pickaxe, although there are diamonds at home, and spares one that is treasured.
parameters: {wear: {}}
variants:
  diamonds_at_home: {item: feather}
  named: {item: "iron_pickaxe[damage=230,custom_name='\"Old Faithful\"']", wear: {iron_pickaxe: 246}}
  named_netherite: {item: "netherite_pickaxe[damage=2011,custom_name='\"Heirloom\"']", wear: {netherite_pickaxe: 2027}}
  netherite: {item: "netherite_pickaxe[damage=2011]", wear: {netherite_pickaxe: 2027}}
room: [-8, 64, -4, 14, 68, 4]
setup:
  - setblock -7 64 0 chest
  - item replace block -7 64 0 container.0 with diamond 3
  - fill 8 64 -4 14 65 4 stone
items: [oak_planks 16, $item]
steps:
  - do: {type: home, x: -7, y: 64, z: 0}
  - do: {type: obtain, item: cobblestone, count: 64}
    expect: {result: {drawnOn: null, usedUp: null}}
  - check: {stored: {-7 64 0: {diamond: 3}}, wear: $wear}
  - do: {type: home, clear: true}
changes: [[8, 64, -4, 14, 65, 4]]
yields:
  cobblestone: [64, 70]
  oak_planks: [-16, -4]
  stick: [0, 8]
  crafting_table: 1
  wooden_pickaxe: [0, 1]
  stone_pickaxe: [0, 1]
tick_limit: 3000
