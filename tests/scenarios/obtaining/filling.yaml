version: 1
about: It fills buckets and a bottle, and leaves the water that a field depends on.
room: [-6, 62, -6, 10, 68, 6]
setup:
  - setblock 2 63 0 water
  - setblock 3 63 0 farmland
  - setblock 3 64 0 wheat
  - fill 8 63 4 9 63 5 water
  - setblock -5 63 -5 lava
items: [bucket 2, glass_bottle]
steps:
  - do: {type: obtain, items: {water_bucket: 1, lava_bucket: 1, water_bottle: 1}}
  - check: {blocks: [2 63 0 water]}
changes: [[-5, 63, -5], [3, 63, 0], [3, 64, 0]]
yields: {bucket: -2, water_bucket: 1, lava_bucket: 1, glass_bottle: -1, potion: 1}
