version: 1
about: It draws on a chest that it may use, leaves one that it has only looked into, and plans again when the first is emptied.
room: [-8, 63, -4, 14, 70, 4]
setup:
  - setblock 3 64 0 chest
  - item replace block 3 64 0 container.0 with oak_planks 20
  - setblock -6 64 0 chest
  - item replace block -6 64 0 container.0 with spruce_planks 6
  - fill 13 64 0 13 66 0 birch_log
  - setblock 13 67 0 birch_leaves[distance=1]
steps:
  - do: {type: inspect, x: 3, y: 64, z: 0}
  - do: {type: remember, name: supplies, x: -6, y: 64, z: 0, use: true}
  - do: {type: obtain, item: stick, count: 4}
    expect: {broken: {}}
  - check: {holds: {stick: 4}, stored: {-6 64 0: {spruce_planks: 4}}}
  - run: item replace block -6 64 0 container.0 with dirt
  - do: {type: obtain, item: stick, count: 8}
    expect: {broken: {birch_log: 3}}
  - check: {holds: {stick: 8}, stored: {3 64 0: {oak_planks: 20}}}
  - do: {type: forget, name: supplies}
changes: [[13, 64, 0, 13, 67, 0]]
yields: {stick: 8, spruce_planks: -6, dirt: 1, birch_log: 2, birch_planks: 2}
