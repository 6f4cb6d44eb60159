version: 1
about: It hunts for meat and cooks it, and holds shears for a plant that needs them and not for one that they would spoil.
room: [-6, 63, -6, 8, 68, 6]
setup:
  - summon pig 5 64 0
  - setblock -4 63 0 dirt
  - setblock -4 64 0 fern
  - setblock -4 64 3 cobweb
items: [stone_sword, shears, furnace, coal, wooden_pickaxe]
steps:
  - do: {type: obtain, items: {cooked_porkchop: 1, fern: 1, string: 1}}
  - check: {holds: {cooked_porkchop: 1, fern: 1, string: 1}}
changes: [[-4, 64, 0], [-4, 64, 3]]
yields: {cooked_porkchop: 1, porkchop: [0, 2], coal: -1, fern: 1, string: 1}
