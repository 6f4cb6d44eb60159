version: 1
about: It uses Silk Touch for what needs that, and keeps it away from what it would spoil.
variants:
  ore: {item: coal_ore, yields: {coal_ore: 1}}
  ice: {item: ice, yields: {ice: 1}}
  coal: {item: coal, yields: {coal: 1}}
room: [-2, 64, -2, 6, 67, 2]
setup: [setblock 3 64 0 coal_ore, setblock 5 64 0 ice]
items: ["diamond_pickaxe[enchantments={levels:{silk_touch:1}}]", wooden_pickaxe]
steps:
  - do: {type: obtain, item: $item}
changes: [[3, 64, 0], [5, 64, 0]]
yields: $yields
