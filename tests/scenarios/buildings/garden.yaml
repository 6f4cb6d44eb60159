version: 1
about: It tills, lays a path, pours water, sows and fills a pot, with whatever hoe and shovel it has.
field: [-1, 61, -3, 8, 67, 4]
setup: [fill 2 63 -1 6 63 2 grass_block, setblock 2 64 0 short_grass, setblock 4 63 1 stone]
items: [iron_hoe, golden_shovel, iron_pickaxe, water_bucket, wheat_seeds, flower_pot, poppy, dirt]
steps:
  - do:
      type: build
      shapes:
        - {shape: box, from: [2, 63, 0], to: [4, 63, 1], block: 'farmland[moisture=7]'}
        - {shape: box, from: [3, 63, 0], to: [3, 63, 0], block: water}
        - {shape: box, from: [4, 64, 0], to: [4, 64, 0], block: wheat}
        - {shape: box, from: [2, 63, 2], to: [4, 63, 2], block: dirt_path}
        - {shape: box, from: [6, 64, 0], to: [6, 64, 0], block: potted_poppy}
  - check:
      blocks: [2 63 0 farmland, 4 63 1 farmland, '3 63 0 water[level=0]', 4 64 0 wheat, 3 63 2 dirt_path, 6 64 0 potted_poppy]
changes: [[2, 63, 0, 4, 64, 2], [6, 64, 0]]
yields: {water_bucket: -1, bucket: 1, wheat_seeds: [-1, 0], flower_pot: -1, poppy: -1, cobblestone: 1}
