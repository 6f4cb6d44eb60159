version: 1
about: A block that takes its facing from the clicked face gets a temporary block on that side.
parameters: {item: hopper, yields: {hopper: -1}}
variants:
  west: {facing: west}
  north: {facing: north}
  rod: {item: end_rod, facing: east, yields: {end_rod: -1}}
field: [-1, 63, -4, 8, 68, 4]
items: [$item, dirt 8, iron_shovel]
steps:
  - do: {type: build, shapes: [{shape: box, from: [4, 64, 0], to: [4, 64, 0], block: '$item[facing=$facing]'}]}
  - check: {blocks: ['4 64 0 $item[facing=$facing]'], holds: {dirt: 8}}
changes: [[4, 64, 0]]
yields: $yields
