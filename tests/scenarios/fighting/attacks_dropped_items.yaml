version: 1
about: Of all that is near, only the zombie is hit, with the best weapon.
room: [-6, 64, -6, 6, 67, 6]
setup:
  - 'summon item 1.5 64 1.5 {Item:{id:"minecraft:bone",count:1}}'
  - 'summon wolf 1.5 64 -0.5 {NoAI:1b,Owner:"$player"}'
  - summon villager 2.5 64 1.5 {NoAI:1b}
  - summon enderman -2.5 64 0.5 {NoAI:1b}
  - summon zombified_piglin 0.5 64 -2.5 {NoAI:1b}
  - fill 3 64 -3 3 66 3 stone
  - summon zombie 5.5 64 0.5 {NoAI:1b}
items: [iron_pickaxe, stone_sword, wooden_axe]
steps:
  - do: {type: attack, radius: 8}
    expect: {says: ^killed 1 zombie$}
  - check:
      mobs: {zombie: [], villager: [20], wolf: [8], enderman: [40], zombified_piglin: [20]}
      holds: {bone: 0}
      wear: {stone_sword: 5, iron_pickaxe: 0}
  - run: fill 4 64 4 6 67 6 glass hollow
  - run: summon zombie 5.5 65 5.5 {NoAI:1b}
  - do: {type: attack}
    expect: {ok: false, reason: no_path, says: zombie at 5 65 5}
  - run: fill 4 64 4 6 67 6 air
yields: {rotten_flesh: [0, 2], iron_ingot: [0, 1], carrot: [0, 1], potato: [0, 1]}
