version: 1
about: A house that it has built is no source of its material. It goes to a heap further off.
variants:
  sandstone: {block: sandstone, drop: sandstone, yields: {sandstone: -103, oak_door: -1}}
  stone: {block: stone, drop: cobblestone, yields: {stone: -119, cobblestone: 16, oak_door: -1}}
  terracotta: {block: terracotta, drop: terracotta, yields: {terracotta: -103, oak_door: -1}}
  dirt: {block: dirt, drop: dirt, yields: {dirt: -103, oak_door: -1}}
field: [-2, 61, -4, 24, 69, 10]
setup: [fill -2 63 -4 24 63 10 bedrock, fill 20 64 0 22 65 2 $block]
items: [$block 64, $block 55, oak_door, netherrack 16, iron_pickaxe, iron_shovel]
steps:
  - do:
      type: build
      shapes:
        - {shape: box, from: [2, 64, 0], to: [8, 67, 6], block: $block}
        - {shape: box, from: [3, 64, 1], to: [7, 66, 5], block: air}
        - {shape: box, from: [5, 64, 0], to: [5, 64, 0], block: 'oak_door[facing=south]'}
  - do: {type: obtain, items: [{item: $drop, count: 16}]}
  - do:
      type: build
      shapes:
        - {shape: box, from: [2, 64, 1], to: [8, 67, 6], block: $block}
        - {shape: box, from: [3, 64, 1], to: [7, 66, 5], block: air}
        - {shape: box, from: [2, 66, 0], to: [8, 67, 0], block: $block}
        - {shape: box, from: [2, 64, 0], to: [4, 65, 0], block: $block}
        - {shape: box, from: [6, 64, 0], to: [8, 65, 0], block: $block}
    expect: {placed: {}}
changes: [[2, 64, 0, 8, 67, 6], [20, 64, 0, 22, 65, 2]]
yields: $yields
tick_limit: 2400
