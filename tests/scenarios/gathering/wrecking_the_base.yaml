version: 1
about: From inside a house it fetches an ore by the door, and leaves the house as it was.
room: [-4, 64, -4, 9, 68, 4]
setup:
  - fill -2 64 -2 4 67 2 stone_bricks
  - fill -1 64 -1 1 66 1 air
  - fill 3 64 -1 3 65 1 water
  - setblock 1 64 1 redstone_wire
  - setblock -2 64 0 oak_door[facing=east,half=lower]
  - setblock -2 65 0 oak_door[facing=east,half=upper]
  - setblock 6 64 0 iron_ore
items: [iron_pickaxe]
steps:
  - do: {type: gather, block: iron_ore, count: 1}
    expect: {broken: {iron_ore: 1}}
changes: [[6, 64, 0]]
yields: {raw_iron: 1}
