version: 1
about: Over lava, it steps off the block that it is told to mine. If there is nowhere else to stand it refuses.
variants:
  wide_floor:
    floor: []
    outcome: {broken: {stone: 1}}
    after: air
    changes: [[0, 63, 0]]
  one_cell:
    floor: [fill -2 63 -2 2 63 2 air, setblock 0 63 0 stone]
    outcome: {ok: false, broken: {}}
    after: stone
    changes: []
room: [-2, 57, -2, 2, 67, 2]
setup:
  - fill -2 58 -2 2 62 2 air
  - fill -2 57 -2 2 57 2 lava
  - $floor
items: [iron_pickaxe]
steps:
  - do: {type: mine, x: 0, y: 63, z: 0}
    expect: $outcome
  - ticks: 60
  - check: {y: [63.99, 64.01], blocks: [0 63 0 $after]}
changes: $changes
# The drop may burn.
yields: {cobblestone: [0, 1]}
