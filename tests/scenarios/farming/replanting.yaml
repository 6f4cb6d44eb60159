version: 1
about: A felled tree is replanted with its own kind of sapling, carried or lying near, and a wide trunk with four.
parameters: {far: 4 67 0, logs: 4, lying: [], has: [iron_axe, oak_sapling], planted: {spruce_sapling: 1}, spent: -1}
variants:
  lying: {lying: ['summon item 7.5 64 3.5 {Item:{id:"minecraft:spruce_sapling",count:1}}']}
  wide: {far: 5 67 1, logs: 16, has: [iron_axe, spruce_sapling 5], planted: {spruce_sapling: 4}, spent: -4}
room: [-1, 63, -3, 9, 71, 4]
setup:
  - fill 4 63 0 5 63 1 dirt
  - fill 3 68 -1 6 68 2 spruce_leaves[persistent=false,distance=1]
  - fill 4 67 -1 5 67 -1 spruce_leaves[persistent=false,distance=1]
  - fill 4 64 0 $far spruce_log
  - $lying
items: $has
steps:
  - do: {type: gather, block: spruce, count: 1}
    expect: {placed: $planted}
changes: [[3, 64, -1, 6, 68, 2]]
yields: {spruce_log: $logs, spruce_sapling: [$spent, 4], stick: [0, 8]}
