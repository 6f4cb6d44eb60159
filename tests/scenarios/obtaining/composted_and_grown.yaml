version: 1
about: It composts leaves and not its bread, and grows wheat and carrots from one seed each.
room: [-6, 62, -6, 10, 68, 6]
setup:
  - setblock 4 63 0 grass_block
items: [wheat_seeds, carrot, wooden_hoe, composter, oak_leaves 64, oak_leaves 64, bone_meal 9, bread 8]
steps:
  - do: {type: obtain, item: bone_meal, count: 10}
  - do: {type: obtain, items: {wheat: 1, carrot: 2}}
changes: [[4, 63, 0]]
yields: {oak_leaves: [-128, -7], bone_meal: [-9, -3], wheat: 1, wheat_seeds: [0, 3], carrot: [1, 4]}
