version: 1
about: It mixes kinds of plank, makes the table that it needs, and takes that back.
room: [-2, 64, -2, 2, 67, 2]
items: [stripped_spruce_log, birch_log 2]
steps:
  - do: {type: craft, item: wooden_pickaxe}
  - check: {holds: {wooden_pickaxe: 1, crafting_table: 1, stick: 2}}
yields:
  {wooden_pickaxe: 1, crafting_table: 1, stick: 2, stripped_spruce_log: -1, birch_log: -2, birch_planks: [0, 3], spruce_planks: [0, 3]}
