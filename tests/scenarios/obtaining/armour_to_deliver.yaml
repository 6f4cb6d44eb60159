version: 1
about: It does not put on armour that it makes for its owner, and makes it only once.
variants:
  from_its_own: {items: [diamond 8], stored: 1, left: 1}
  from_home: {items: [], stored: 64, left: 56}
room: [-3, 64, -2, 22, 67, 2]
owner: [20.5, 64, 0.5]
setup:
  - setblock 0 64 2 crafting_table
  - setblock -3 64 0 chest
  - item replace block -3 64 0 container.0 with diamond $stored
items: $items
steps:
  - do: {type: home, x: -3, y: 64, z: 0}
  - do: {type: obtain, item: diamond_chestplate, deliver: true}
    expect: {says: handed it over, lost: {diamond: 8, diamond_chestplate: 1}}
  - check: {holds: {diamond_chestplate: 0}, stored: {-3 64 0: {diamond: $left}}}
  - do: {type: home, clear: true}
yields: {diamond: -8}
tick_limit: 400
