version: 1
about: It digs its way to an animal that it cannot walk to, as after quarrying.
room: [-3, 64, -3, 9, 70, 3]
setup:
  - fill -3 64 -3 9 66 3 dirt
  - fill 0 64 0 0 66 0 air
  - summon pig 8 67 0
items: [stone_sword]
steps:
  - do: {type: obtain, item: porkchop}
changes: [[-3, 64, -3, 9, 67, 3]]
yields: {porkchop: [1, 3], dirt: [-3, 12]}
