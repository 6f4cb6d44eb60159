version: 1
about: It takes from a chest beside it only what it lacks, and keeps the buckets that a cake leaves.
room: [-2, 64, -2, 2, 67, 2]
setup:
  - setblock 2 64 0 crafting_table
  - setblock -2 64 0 chest
  - item replace block -2 64 0 container.4 with wheat 20
  - item replace block -2 64 0 container.5 with sugar_cane 5
items: [milk_bucket, milk_bucket, milk_bucket, egg, wheat]
steps:
  - do: {type: craft, item: cake}
  - check: {holds: {cake: 1, bucket: 3, wheat: 0, sugar_cane: 0}, stored: {-2 64 0: {wheat: 18, sugar_cane: 3}}}
yields: {cake: 1, bucket: 3, milk_bucket: -3, egg: -1, wheat: -3, sugar_cane: -2}
