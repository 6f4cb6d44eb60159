version: 1
about: Each block that it takes from a stack lets the rest fall. It waits for them, and gets all.
room: [-3, 64, -3, 6, 73, 3]
parameters: {block: sand, top: 67, count: 4}
variants:
  four: {}
  too_high_to_reach: {block: red_sand, top: 72, count: 9}
setup:
  - fill 2 64 0 2 $top 0 $block
steps:
  - do: {type: gather, block: $block, count: $count}
    expect: {says: "^mined $count $block and got $count $block$"}
  - check: {ground: {}}
changes: [[2, 64, 0, 2, 72, 0]]
yields: {sand: [0, 4], red_sand: [0, 9]}
