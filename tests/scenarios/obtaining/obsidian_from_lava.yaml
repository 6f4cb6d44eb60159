version: 1
about: It pours water over a deep pool of lava, takes the water back, and mines the crust unhurt.
room: [-4, 60, -6, 12, 68, 6]
tick_limit: 2400
setup:
  - fill 4 62 -2 9 63 2 lava
items: [water_bucket, diamond_pickaxe]
steps:
  - do: {type: obtain, item: obsidian, count: 3}
changes: [[4, 62, -2, 9, 63, 2]]
yields: {obsidian: 3}
