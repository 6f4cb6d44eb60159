version: 1
about: It goes round what would hurt or hold it, although the way through is shorter.
variants:
  lava: {row: [fill 3 63 -2 4 63 1 lava]}
  magma: {row: [fill 3 63 -2 4 63 1 magma_block]}
  cactus: {row: [fill 3 63 -2 3 63 1 sand, setblock 3 64 0 cactus]}
  cobweb: {row: [fill 3 64 -2 4 65 1 cobweb]}
  powder_snow: {row: [fill 3 63 -2 4 63 1 powder_snow]}
  pit: {row: [fill 3 56 -2 4 63 1 air]}
room: [-1, 56, -2, 8, 68, 3]
setup: [$row]
steps:
  - do: {type: goto, x: 7, y: 64, z: 0}
  - check: {at: [7, 64, 0]}
tick_limit: 120
