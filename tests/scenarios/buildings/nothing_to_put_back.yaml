version: 1
about: It removes no block that it cannot replace, and the dry run says so.
parameters: {obtain: false, broken: {}, yields: {oak_planks: -1}, lawn: 3, changes: [2, 64, 2]}
variants:
  farmland: {block: farmland, lacks: stone_hoe}
  path: {block: dirt_path, lacks: stone_shovel}
  unobtainable: {block: sponge, lacks: sponge, obtain: true}
  too_few:
    block: bricks
    lacks: bricks
    lawn: 2
    broken: {grass_block: 1}
    yields: {oak_planks: -1, bricks: -1, dirt: 1}
    changes: [2, 63, 0, 4, 64, 2]
field: [-1, 62, -2, 6, 66, 4]
setup: [fill 1 63 -1 5 63 3 grass_block]
items: [oak_planks, bricks, iron_pickaxe]
steps:
  - do:
      type: build
      dryRun: true
      obtain: $obtain
      shapes: &plan
        - {shape: box, from: [2, 63, 0], to: [4, 63, 0], block: $block}
        - {shape: box, from: [2, 64, 2], to: [2, 64, 2], block: oak_planks}
    expect: {says: 'would leave $lawn grass_block in place while it lacks the $lacks'}
  - do: {type: build, obtain: $obtain, shapes: *plan}
    expect: {ok: false, broken: $broken, says: $lacks}
changes: [$changes]
yields: $yields
