version: 1
about: Two chests side by side become one, and a torch over air goes on the wall.
field: [-1, 63, -2, 7, 68, 4]
setup: [fill 5 64 3 5 66 3 stone]
items: [chest 2, torch]
steps:
  - do:
      type: build
      shapes:
        - {shape: box, from: [2, 64, 0], to: [3, 64, 0], block: 'chest[facing=south]'}
        - {shape: box, from: [4, 66, 3], to: [4, 66, 3], block: torch}
  - check: {blocks: ['2 64 0 chest[type=right]', '3 64 0 chest[type=left]', '4 66 3 wall_torch[facing=west]']}
changes: [[2, 64, 0, 3, 64, 0], [4, 66, 3]]
yields: {chest: -2, torch: -1}
