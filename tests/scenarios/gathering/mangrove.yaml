version: 1
about: It pillars up from mud to fell all of a mangrove.
room: [-1, 63, -4, 8, 78, 4]
setup:
  - fill -1 63 -4 8 63 4 mud
  - fill 4 64 0 4 66 0 mangrove_roots
  - fill 2 72 -2 6 74 2 mangrove_leaves[persistent=false,distance=1]
  - fill 4 67 0 4 73 0 mangrove_log
items: [iron_axe, dirt 16]
steps:
  - do: {type: gather, block: wood, count: 7}
  - check: {holds: {mangrove_log: 7, dirt: 16}, y: [63.8, 64.1]}
changes: [[4, 67, 0, 4, 73, 0], [2, 72, -2, 6, 74, 2]]
yields: {mangrove_log: 7, stick: [0, 20]}
