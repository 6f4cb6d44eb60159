version: 1
about: An enchanted sword is put away with a few uses left, and the next best weapon ends the fight.
room: [-4, 64, -4, 4, 67, 4]
setup: ['summon zombie 3.5 64 0.5 {NoAI:1b}']
items: ['iron_sword[damage=245,enchantments={unbreaking:1}]', wooden_sword]
steps:
  - do: {type: attack}
  - check: {mobs: {zombie: []}, wear: {iron_sword: 246, wooden_sword: 4}}
yields: {rotten_flesh: [0, 2], iron_ingot: [0, 1], carrot: [0, 1], potato: [0, 1]}
