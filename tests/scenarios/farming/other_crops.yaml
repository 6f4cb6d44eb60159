version: 1
about: Fruit is taken from its stem and cane from above its base. Stems, and a pumpkin that grew on none, stay.
room: [-2, 63, -4, 10, 69, 4]
setup:
  - setblock 3 63 0 water
  - fill 3 63 1 4 63 1 farmland[moisture=7]
  - setblock 3 64 2 melon
  - setblock 3 64 1 attached_melon_stem[facing=south]
  - setblock 4 64 1 pumpkin_stem[age=7]
  - setblock 7 64 3 pumpkin
  - setblock 3 63 -1 sand
  - fill 3 64 -1 3 66 -1 sugar_cane
  - setblock 7 63 0 soul_sand
  - setblock 7 64 0 nether_wart[age=3]
  - setblock 8 65 -3 jungle_log
  - setblock 7 65 -3 cocoa[age=2,facing=east]
steps:
  - do: {type: harvest}
    expect: {broken: {melon: 1, sugar_cane: 2, nether_wart: 1, cocoa: 1}, placed: {nether_wart: 1, cocoa: 1}}
  - check: {ground: {}, blocks: [3 64 1 melon_stem, 3 64 -1 sugar_cane, '7 65 -3 cocoa[facing=east]']}
changes: [[3, 64, 1, 3, 64, 2], [3, 64, -1, 3, 66, -1], [7, 64, 0], [7, 65, -3]]
yields: {melon_slice: [3, 7], sugar_cane: 2, nether_wart: [1, 3], cocoa_beans: 2}
