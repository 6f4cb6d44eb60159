version: 1
about: It rides a bubble lift that it enters through signs, and gets off at the top.
variants:
  open_top: {top: [], owner: null}
  signs_at_the_top:
    owner: [5.5, 84, 0.5]
    top:
      - fill 0 84 -1 5 87 1 stone
      - fill 4 84 0 5 85 0 air
      - fill 4 84 0 4 85 0 oak_wall_sign[facing=south]
      - fill 3 84 0 3 85 0 water
room: [0, 63, -1, 5, 90, 1]
setup:
  - fill 2 64 -1 5 83 1 stone
  - fill 2 64 0 2 65 0 oak_wall_sign[facing=south]
  - setblock 3 63 0 soul_sand
  - fill 3 64 0 3 83 0 water
  - $top
  - tick sprint 40
owner: $owner
steps:
  - do: {type: goto, x: 5, y: 84, z: 0}
  - check: {at: [5, 84, 0]}
tick_limit: 120
