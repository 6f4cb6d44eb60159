version: 1
about: Attacked in the middle of a long dig, it fights, goes back and finishes the block.
variants:
  zombie: {mob: zombie}
  creeper: {mob: creeper}
room: [-10, 64, -10, 10, 67, 10]
setup: [setblock 2 64 0 obsidian]
items: [diamond_pickaxe, stone_sword]
changes: [[2, 64, 0]]
yields: {obsidian: 1, gunpowder: [0, 2], rotten_flesh: [0, 2], iron_ingot: [0, 1], carrot: [0, 1], potato: [0, 1]}
steps:
  - start: {type: mine, x: 2, y: 64, z: 0}
  - ticks: 20
  - run: summon $mob -6.5 64 2.5
  - finish: {gained: {obsidian: 1}}
  - check: {mobs: {zombie: [], creeper: []}, wear: {diamond_pickaxe: 1}}
