version: 1
about: It plugs a hole with another block than the one that it is after. If it has no other, it does not dig the plug out again.
variants:
  only_that: {items: [stone_pickaxe, blackstone 1], plug: blackstone, yields: {}}
  another: {items: [stone_pickaxe, blackstone 1, netherrack 1], plug: netherrack, yields: {blackstone: 1, netherrack: -1}}
room: [0, 64, 0, 4, 65, 0]
setup:
  - fill 3 65 0 4 65 0 barrier
  - setblock 3 64 0 blackstone
  - setblock 4 64 0 lava
items: $items
steps:
  - do: {type: gather, block: blackstone, count: 3}
    expect: {ok: false, broken: {blackstone: 1}}
  - ticks: 60
  - check: {blocks: [3 64 0 $plug, 2 64 0 air]}
changes: [[3, 64, 0]]
yields: $yields
