version: 1
about: In a corridor it gets past each of these, there and back, unhurt and leaving all as it was.
parameters: {after: [], changes: []}
variants:
  # A gate turns to open away from whoever uses it.
  gate:
    way: ["setblock 3 64 0 oak_fence_gate[facing=east]"]
    after: ["3 64 0 oak_fence_gate[open=false]"]
    changes: [[3, 64, 0]]
  two_doors:
    way:
      - setblock 3 64 0 oak_door[facing=east,half=lower]
      - setblock 3 65 0 oak_door[facing=east,half=upper]
      - setblock 4 64 0 birch_door[facing=west,half=lower]
      - setblock 4 65 0 birch_door[facing=west,half=upper]
  stairs:
    way: ["setblock 2 64 0 oak_stairs[facing=east]", setblock 3 64 0 stone, "setblock 4 64 0 oak_stairs[facing=west]"]
  gap: {way: [fill 3 58 0 3 63 0 air]}
  gap_over_lava: {way: [setblock 3 62 0 lava, setblock 3 63 0 air]}
  slow_ground: {way: [fill 2 63 0 3 63 0 soul_sand, setblock 4 63 0 honey_block]}
  ice: {way: [fill 1 63 0 7 63 0 blue_ice]}
  low_things: {way: [setblock 2 64 0 white_carpet, "setblock 3 64 0 snow[layers=4]", setblock 5 64 0 chest]}
  pool: {way: [fill 2 61 0 5 63 0 water]}
room: [0, 58, 0, 7, 68, 0]
setup: [$way]
steps:
  - do: {type: goto, x: 7, y: 64, z: 0}
  - check: {at: [7, 64, 0], blocks: $after}
  - do: {type: goto, x: 0, y: 64, z: 0}
  - check: {at: [0, 64, 0], blocks: $after}
changes: $changes
