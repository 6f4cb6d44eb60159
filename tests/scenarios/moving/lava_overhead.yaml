version: 1
about: It jumps up a step without putting its head into the lava that hangs just past it.
room: [0, 64, 0, 4, 68, 1]
setup:
  - fill 2 64 0 4 64 1 stone
  - fill 0 64 1 1 68 1 stone
  # A sign holds the lava up, and the rest keeps it in.
  - setblock 4 65 0 stone
  - setblock 4 66 0 stone
  - setblock 3 66 0 oak_wall_sign[facing=west]
  - fill 2 67 1 4 67 1 stone
  - setblock 4 67 0 stone
  - setblock 2 67 0 oak_wall_sign[facing=north]
  - setblock 3 67 0 lava
steps:
  - do: {type: goto, x: 4, y: 65, z: 1}
