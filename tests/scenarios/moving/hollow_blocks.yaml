version: 1
about: It crosses blocks that have a rim and a hollow, there and back.
parameters: {y: 64}
variants:
  hoppers: {block: hopper}
  cauldrons: {block: cauldron}
  composters: {block: composter}
  in_the_floor: {block: cauldron, y: 63}
room: [0, 63, 0, 8, 67, 0]
setup: [fill 3 $y 0 5 $y 0 $block]
steps:
  - do: {type: goto, x: 8, y: 64, z: 0}
  - check: {at: [8, 64, 0]}
  - do: {type: goto, x: 0, y: 64, z: 0}
  - check: {at: [0, 64, 0]}
tick_limit: 150
