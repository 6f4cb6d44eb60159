version: 1
about: It fights monsters that it sees for their drops, with a sword that it makes for that.
variants:
  string: {mob: spider, item: string, yields: {string: [1, 12], spider_eye: [0, 6], stick: -1, cobblestone: -2, stone_sword: 1}}
  bones: {mob: skeleton, item: bone, yields: {bone: [1, 12], arrow: [0, 12], stick: -1, cobblestone: -2, stone_sword: 1}}
room: [-4, 64, -4, 24, 68, 4]
setup:
  - summon $mob 8 64 -3 {NoAI:1b}
  - summon $mob 11 64 3 {NoAI:1b}
  - summon $mob 14 64 -3 {NoAI:1b}
  - summon $mob 17 64 3 {NoAI:1b}
  - summon $mob 20 64 -3 {NoAI:1b}
  - summon $mob 23 64 3 {NoAI:1b}
items: [cobblestone 2, stick, crafting_table]
steps:
  - do: {type: obtain, item: $item}
yields: $yields
