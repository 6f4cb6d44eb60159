version: 1
about: It climbs for honeycomb that lands out of reach, and takes its tower back.
room: [-6, 62, -6, 6, 70, 6]
setup:
  - setblock 3 66 3 bee_nest[honey_level=5]
  - setblock 2 66 3 stone
  - setblock 4 66 3 stone
  - setblock 3 66 2 stone
  - setblock 3 66 4 stone
items: [stripped_oak_log 2, shears]
steps:
  - do: {type: obtain, items: {stripped_oak_log: 2, honeycomb: 3}}
changes: [[3, 66, 3]]
yields: {honeycomb: 3}
