version: 1
about: A dry run lists what the build would demolish, and what it would leave.
field: [0, 63, -2, 6, 66, 2]
setup: [fill 2 64 -1 4 64 1 oak_planks, fill 2 65 -1 4 65 -1 glass, setblock 3 65 1 chest]
items: [iron_axe]
steps:
  - do: {type: build, dryRun: true, shapes: [{shape: box, from: [2, 64, -1], to: [4, 65, 1], block: air}]}
    expect: {says: 'would demolish 9 oak_planks, 3 glass; it would leave 1 chest'}
