version: 1
about: It strips logs, carves a pumpkin, hardens concrete and takes honeycomb, and leaves nothing standing.
room: [-6, 62, -6, 10, 68, 6]
setup:
  - fill 7 63 2 9 63 4 water
  - setblock -4 66 4 bee_nest[honey_level=5]
items: [oak_log 2, pumpkin, red_concrete_powder 3, stone_axe, stone_pickaxe, shears]
steps:
  - do: {type: obtain, items: {stripped_oak_log: 2, carved_pumpkin: 1, red_concrete: 3, honeycomb: 3}}
changes: [[-4, 66, 4]]
yields: {oak_log: -2, stripped_oak_log: 2, pumpkin: -1, carved_pumpkin: 1, pumpkin_seeds: 4,
  red_concrete_powder: -3, red_concrete: 3, honeycomb: 3}
