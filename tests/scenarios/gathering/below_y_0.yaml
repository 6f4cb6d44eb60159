version: 1
about: Negative coordinates and chunk borders make no difference, and deepslate ore counts as ore.
room: [-30, -19, -18, -8, 4, -15]
setup:
  - fill -10 1 -16 -9 3 -16 air
  - fill -11 0 -16 -11 2 -16 air
  - fill -12 -1 -16 -12 1 -16 air
  - fill -13 -2 -16 -13 0 -16 air
  - fill -14 -3 -16 -14 -1 -16 air
  - fill -15 -4 -16 -15 -2 -16 air
  - fill -16 -5 -16 -16 -3 -16 air
  - fill -17 -6 -16 -17 -4 -16 air
  - fill -18 -7 -16 -18 -5 -16 air
  - fill -19 -8 -16 -19 -6 -16 air
  - fill -20 -9 -16 -20 -7 -16 air
  - fill -21 -10 -16 -21 -8 -16 air
  - fill -22 -11 -16 -22 -9 -16 air
  - fill -23 -12 -16 -23 -10 -16 air
  - fill -24 -13 -16 -24 -11 -16 air
  - fill -25 -14 -16 -25 -12 -16 air
  - fill -26 -15 -16 -26 -13 -16 air
  - fill -27 -16 -16 -27 -14 -16 air
  - fill -28 -17 -16 -28 -15 -16 air
  - setblock -10 1 -17 iron_ore
  - setblock -12 -1 -17 deepslate_iron_ore
  - setblock -28 -17 -17 deepslate_iron_ore
agent: [-8.5, 1, -15.5]
items: [stone_pickaxe]
steps:
  - do: {type: gather, block: iron, count: 3, radius: 32}
    expect: {broken: {iron_ore: 1, deepslate_iron_ore: 2}}
  - check: {holds: {raw_iron: 3}}
  - get: /blocks?x=-16&y=-63&z=-16&r=8
changes: [[-10, 1, -17], [-12, -1, -17], [-28, -17, -17]]
yields: {raw_iron: 3}
