version: 1
about: Each item in a flooded tunnel is within a breath of the last. It takes only those that are within a breath of air.
room: [0, 62, 0, 40, 66, 0]
setup:
  - fill 1 62 0 40 63 0 water
  - fill 2 64 0 40 66 0 bedrock
  - 'summon item 8 63 0 {Item:{id:"minecraft:flint",count:1}}'
  - 'summon item 16 63 0 {Item:{id:"minecraft:bone",count:1}}'
  - 'summon item 24 63 0 {Item:{id:"minecraft:coal",count:1}}'
  - 'summon item 31 63 0 {Item:{id:"minecraft:stick",count:1}}'
steps:
  - do: {type: collect, radius: 32}
    expect: {gained: {flint: 1}}
  - ticks: 600
  - check: {x: [0, 2], health: [20, 20]}
