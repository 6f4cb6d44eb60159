version: 1
about: It counts every piece of a column above its base, and leaves none on the ground, also of one that is too high to reach.
field: [-6, 62, -4, 9, 76, 4]
# Or the owner would pick up some of what falls.
owner: [-5.5, 64, 0.5]
parameters: {count: 9}
variants:
  all: {plants: [fill 3 64 -1 3 67 1 sugar_cane]}
  some: {count: 4, plants: [fill 3 64 -1 3 67 1 sugar_cane]}
  too_high_to_reach: {count: 11, plants: [fill 3 64 0 3 75 0 sugar_cane]}
setup:
  - fill 3 63 -1 3 63 1 sand
  - fill 4 63 -1 4 63 1 water
  - $plants
steps:
  - do: {type: gather, block: sugar_cane, count: $count}
    expect: {says: "^mined $count sugar_cane", broken: {sugar_cane: $count}, gained: {sugar_cane: $count}}
  - check: {holds: {sugar_cane: $count}, ground: {}}
changes: [[3, 65, -1, 3, 75, 1]]
yields: {sugar_cane: $count}
