version: 1
about: A route may start on a slab, and standing on a slab counts as arriving at its cell.
room: [-1, 64, -1, 9, 68, 1]
setup:
  - fill 0 64 0 5 64 0 stone_slab[type=bottom]
agent: [0.5, 64.5, 0.5]
steps:
  - do: {type: goto, x: 8, y: 64, z: 0}
  - check: {at: [8, 64, 0]}
  - do: {type: goto, x: 3, y: 64, z: 0}
  - check: {at: [3, 64, 0], y: [64.49, 64.51]}
