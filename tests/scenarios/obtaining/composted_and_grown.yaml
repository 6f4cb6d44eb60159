version: 1
about: It composts flowers and not its bread, and grows wheat and carrots from one seed each.
room: [-6, 62, -6, 10, 68, 6]
setup:
  - setblock 4 63 0 grass_block
  - setblock -4 63 0 grass_block
items: [wheat_seeds, carrot, wooden_hoe, composter, poppy 39, bone_meal 9, bread 8]
steps:
  - do: {type: obtain, item: bone_meal, count: 10}
  - do: {type: obtain, item: wheat}
  - do: {type: obtain, item: carrot, count: 2}
changes: [[4, 63, 0], [-4, 63, 0]]
yields: {poppy: [-39, -7], bone_meal: [-9, -3], wheat: 1, wheat_seeds: [0, 3], carrot: [1, 4]}
