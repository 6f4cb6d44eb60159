version: 1
about: Cane and bamboo are cut above the base, so that they grow again.
parameters: {ok: false}
variants:
  paper: {plant: sugar_cane, order: {type: obtain, items: {paper: 18}}, ok: true, holds: {paper: 18}}
  cane: {plant: sugar_cane, order: {type: gather, block: sugar_cane, count: 30}, holds: {sugar_cane: 20}}
  bamboo: {plant: bamboo, order: {type: gather, block: bamboo, count: 30}, holds: {bamboo: 20}}
field: [-2, 63, -6, 7, 68, 7]
setup:
  - fill 3 63 -4 3 63 5 sand
  - fill 4 63 -4 4 63 5 water
  - fill 3 64 -4 3 66 5 $plant
items: [crafting_table]
tick_limit: 3000
steps:
  - do: $order
    expect: {ok: $ok}
  - check: {holds: $holds}
changes: [[3, 65, -4, 3, 66, 5]]
yields: {sugar_cane: [0, 20], bamboo: [0, 20], paper: [0, 18]}
