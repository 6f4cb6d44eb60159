version: 1
about: It fells a tree that is taller than its reach, and takes back what it stood on.
room: [-1, 63, -4, 8, 80, 4]
setup:
  - setblock 4 63 0 dirt
  - fill 2 74 -2 6 77 2 spruce_leaves[persistent=false,distance=1]
  - fill 4 64 0 4 76 0 spruce_log
items: [iron_axe]
steps:
  - do: {type: gather, block: spruce, count: 1}
  - check: {holds: {spruce_log: 13}, y: [63.9, 64.1]}
changes: [[4, 64, 0, 4, 76, 0], [2, 74, -2, 6, 77, 2]]
yields: {spruce_log: 13, spruce_sapling: [0, 20], stick: [0, 20]}
