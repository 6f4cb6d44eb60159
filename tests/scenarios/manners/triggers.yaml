version: 1
about: It goes round pressure plates and tripwire, and does not so much as graze them.
variants:
  stone_plate: {trigger: stone_pressure_plate}
  weighted_plate: {trigger: light_weighted_pressure_plate}
  tripwire: {trigger: tripwire}
field: [-2, 63, -6, 12, 66, 6]
setup:
  - fill 1 63 -6 9 63 0 tnt
  - fill 1 64 -6 9 64 0 $trigger
steps:
  - start: {type: goto, x: 10, y: 64, z: 0}
  - until: {x: [0.72, 12]}
    every: 1
  - check: {z: [1.3, 6]}
  - until: {x: [5, 12]}
  - check: {z: [1.3, 6]}
  - finish: {}
