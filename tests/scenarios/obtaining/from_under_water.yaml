version: 1
about: It dives six blocks for what lies on the bottom.
variants:
  clay: {block: 6 57 0 clay, item: clay_ball, yields: {clay_ball: 4}}
  pickle: {block: "6 58 0 sea_pickle[waterlogged=true]", item: sea_pickle, yields: {sea_pickle: 1}}
  seagrass: {block: 6 58 0 seagrass, item: seagrass, yields: {seagrass: 1}}
field: [-2, 56, -5, 12, 67, 5]
owner: [-1.5, 64, 0.5]
setup:
  - fill 2 58 -4 10 63 4 water
  - setblock $block
items: [stone_shovel, shears]
steps:
  - do: {type: obtain, item: $item}
changes: [[6, 57, 0, 6, 58, 0]]
yields: $yields
