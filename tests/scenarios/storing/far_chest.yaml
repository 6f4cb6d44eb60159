version: 1
about: It walks a long way to a chest that was put down after it left, and digs to one that is walled in by rock.
field: [-4, 57, -4, 12, 67, 8]
agent: [90.5, 64, 2.5]
owner: [-12.5, 64, 2.5]
items: [stone_pickaxe, raw_iron 5]
steps:
  - run: setblock 4 61 2 chest
  - run: setblock 4 62 2 air
  - do: {type: deposit, x: 4, y: 61, z: 2}
  - check: {stored: {4 61 2: {raw_iron: 5}}}
changes: [[0, 59, -2, 10, 63, 6]]
yields: {cobblestone: [1, 4]}
