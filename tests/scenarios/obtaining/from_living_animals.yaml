version: 1
about: It makes shears rather than kill a sheep, and milks a cow.
room: [-6, 62, -6, 10, 68, 6]
setup:
  - summon sheep 6 64 3 {NoAI:1b}
  - summon sheep 6 64 -3 {NoAI:1b}
  - summon cow -4 64 4 {NoAI:1b}
items: [iron_ingot 2, bucket, stone_sword]
steps:
  - do: {type: obtain, items: {white_wool: 2, milk_bucket: 1}}
  - check: {mobs: {sheep: [8, 8], cow: [10]}}
yields: {iron_ingot: -2, shears: 1, white_wool: [2, 4], bucket: -1, milk_bucket: 1}
