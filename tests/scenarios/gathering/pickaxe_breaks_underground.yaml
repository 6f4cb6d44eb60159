version: 1
about: It makes a table and a pickaxe on the spot, and breaks no ore by hand. Without materials it says how far it got.
variants:
  with_materials:
    items: ["stone_pickaxe[damage=129]", cobblestone 3, stick 2, oak_planks 4]
    outcome: {ok: true}
    yields: {raw_iron: 6, cobblestone: -3, stick: -2, oak_planks: -4, crafting_table: 1}
  without:
    items: ["stone_pickaxe[damage=129]"]
    outcome: {ok: false, reason: wrong_tool, says: 'got 2 of 6.*stone pickaxe', broken: {iron_ore: 2}}
    yields: {raw_iron: 2, stone_pickaxe: -1}
room: [-2, 20, -3, 3, 22, 2]
setup:
  - fill -2 20 -3 2 22 2 air
  - fill 3 20 -3 3 20 2 iron_ore
agent: [0.5, 20, 0.5]
items: $items
steps:
  - do: {type: gather, block: iron_ore, count: 6}
    expect: $outcome
changes: [[3, 20, -3, 3, 20, 2]]
yields: $yields
