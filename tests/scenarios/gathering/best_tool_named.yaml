version: 1
about: Short of a tool, it names the best that it has, and makes none from diamonds where a cheaper one would do.
variants:
  best: {block: diamond_ore, items: [wooden_pickaxe, stone_pickaxe, golden_pickaxe], says: I have a stone pickaxe}
  diamonds: {block: coal_ore, items: [diamond 3, stick 2, crafting_table], says: needs a wooden pickaxe}
room: [0, 64, -2, 2, 66, 2]
setup: [setblock 2 64 0 $block]
items: $items
steps:
  - do: {type: gather, block: $block, count: 1}
    expect: {ok: false, reason: wrong_tool, says: $says}
