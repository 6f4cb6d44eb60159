version: 1
about: A stonecutter gives a stair for each block, so with one at hand `obtain` cuts instead of crafting.
variants:
  standing: {block: stonecutter, extra: dirt}
  carried: {block: glass, extra: stonecutter}
room: [-4, 64, -4, 4, 68, 4]
setup:
  - setblock 3 64 3 $block
items: [andesite 5, wooden_pickaxe, $extra]
steps:
  - do: {type: obtain, item: polished_andesite_stairs, count: 5}
  - check: {holds: {polished_andesite_stairs: 5}}
yields: {polished_andesite_stairs: 5, andesite: -5}
