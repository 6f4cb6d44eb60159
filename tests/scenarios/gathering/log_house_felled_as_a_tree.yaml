version: 1
about: Asked for 8 logs beside a log cabin and one 5-log tree, it fells the tree, spares the cabin and says it fell short.
variants:
  tree_apart:
    roots: [0, 63, 12]
    trunk: [0, 64, 12, 0, 68, 12]
    canopy: [-2, 66, 10, 2, 67, 14]
    crown: [-1, 68, 11, 1, 69, 13]
  canopy_on_the_cabin:
    roots: [10, 63, 0]
    trunk: [10, 64, 0, 10, 68, 0]
    canopy: [8, 66, -2, 12, 67, 2]
    crown: [9, 68, -1, 11, 69, 1]
room: [-3, 63, -4, 13, 71, 15]
setup:
  - fill 3 64 -2 7 66 2 oak_log
  - fill 4 64 -1 6 65 1 air
  - fill 3 64 0 3 65 0 air
  - fill 3 67 -2 7 67 2 oak_leaves[persistent=true]
  - setblock $roots dirt
  - fill $canopy oak_leaves[persistent=false,distance=1]
  - fill $crown oak_leaves[persistent=false,distance=1]
  - fill $trunk oak_log
items: [iron_axe]
steps:
  - do: {type: gather, block: wood, count: 8}
    expect: {ok: null, says: '\b5\b.*\b8\b|\b8\b.*\b5\b'}
  - check: {holds: {oak_log: 5}}
changes: [$trunk, $canopy, $crown]
yields: {oak_log: 5, oak_sapling: [0, 20], stick: [0, 20], apple: [0, 5]}
