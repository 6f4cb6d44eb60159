version: 1
about: Common materials come from out of the way, and not from the lawn at its owner's feet or round a house.
parameters: {wild: 9, house: [], owner: [0.5, 64, -2.5]}
variants:
  build:
    wild: 18
    order: {type: build, obtain: true, shapes: [{shape: box, from: [2, 64, -3], to: [8, 64, 3], block: dirt}]}
    yields: {dirt: [0, 8]}
  gather:
    order: {type: gather, block: grass_block, count: 12}
    yields: {dirt: 12}
  beside_a_house:
    wild: 14
    house: [fill 1 64 -2 5 66 2 oak_planks, setblock 1 65 0 glass]
    owner: [-20.5, 64, 0.5]
    order: {type: obtain, items: [{item: dirt, count: 12}]}
    yields: {dirt: 12}
field: [-5, 60, -6, 26, 67, 3]
owner: $owner
setup: [fill -5 61 -6 26 62 3 dirt, fill -5 63 -6 26 63 3 grass_block, $house]
items: [iron_shovel]
steps:
  - do: $order
changes: [[2, 64, -3, 8, 64, 3], [$wild, 61, -6, 26, 64, 3]]
yields: $yields
tick_limit: 2400
