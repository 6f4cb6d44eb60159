version: 1
about: It walks round a wall to a double chest, and keeps what it needs to go on mining unless told not to.
room: [-1, 64, -3, 12, 66, 3]
setup:
  - fill 5 64 -3 5 66 2 stone_bricks
  - setblock 11 64 -2 chest[facing=north,type=left]
  - setblock 12 64 -2 chest[facing=north,type=right]
  - item replace block 11 64 -2 container.26 with raw_iron 60
items: [
  iron_pickaxe, stone_sword, torch 20, cooked_beef 3, cobblestone 30, cobblestone 64, coal 40, stick 4, oak_log 10,
  crafting_table, raw_iron 9, dirt 5]
steps:
  - do: {type: deposit, x: 11, y: 64, z: -2}
    expect: {lost: {cobblestone: 30, coal: 24, oak_log: 2, raw_iron: 9, dirt: 5}}
  - check: {stored: {11 64 -2: {raw_iron: 64}}}
  - do: {type: inspect, x: 12, y: 64, z: -2}
    expect: {says: 69 raw_iron.*48 of 54 slots are free}
  - do: {type: deposit, x: 12, y: 64, z: -2, keepEssentials: false}
  - check: {holds: {iron_pickaxe: 0, torch: 0, cobblestone: 0}}
  - do: {type: withdraw, x: 11, y: 64, z: -2}
  - check: {stored: {11 64 -2: {}, 12 64 -2: {}}}
