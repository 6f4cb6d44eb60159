version: 1
about: It walks a long way to a chest that was put down after it left, and digs to one that is walled in by rock.
field: [-4, 62, -2, 6, 67, 4]
setup: [fill 2 64 0 6 66 4 stone]
agent: [90.5, 64, 2.5]
items: [stone_pickaxe, raw_iron 5]
steps:
  - run: setblock 4 64 2 chest
  - run: setblock 4 65 2 air
  - do: {type: deposit, x: 4, y: 64, z: 2}
  - check: {stored: {4 64 2: {raw_iron: 5}}}
changes: [[2, 64, 0, 6, 66, 4]]
yields: {cobblestone: [1, 4]}
