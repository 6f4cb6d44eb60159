version: 1
about: Logs that stand upright with no leaves are posts, and are left for a tree further off.
variants:
  gather: {order: {type: gather, block: wood, count: 5}}
  obtain: {order: {type: obtain, items: [{item: oak_log, count: 5}]}}
field: [-3, 63, -4, 18, 71, 6]
setup:
  - fill 2 64 0 2 68 0 oak_log
  - fill 6 64 0 6 68 0 oak_log
  - fill 2 64 4 2 68 4 oak_log
  - fill 6 64 4 6 68 4 oak_log
  - fill 14 67 -1 16 69 1 oak_leaves[persistent=false,distance=1]
  - fill 15 64 0 15 68 0 oak_log
items: [iron_axe]
steps:
  - do: $order
  - check: {holds: {oak_log: 5}}
changes: [[14, 64, -1, 16, 69, 1]]
yields: {oak_log: 5, oak_sapling: [0, 20], stick: [0, 20], apple: [0, 5]}
