version: 1
about: Standing at a furnace is not being stuck.
room: [-2, 64, -2, 6, 66, 2]
setup:
  - setblock 0 64 1 furnace
items: [raw_iron 8, coal]
steps:
  - start: {type: smelt, x: 0, y: 64, z: 1, item: raw_iron, count: 8}
  - start: {type: goto, x: 5, y: 64, z: 0, queue: true}
  - finish: {gained: {iron_ingot: 8}}
  - finish: {}
  - check: {at: [5, 64, 0]}
changes: [[0, 64, 1]]
yields: {raw_iron: -8, iron_ingot: 8, coal: -1}
tick_limit: 1700
