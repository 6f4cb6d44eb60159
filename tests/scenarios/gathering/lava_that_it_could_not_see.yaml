version: 1
about: It plugs the hole when the block that it came for turns out to have held back lava.
room: [0, 64, 0, 4, 65, 0]
setup:
  - fill 3 64 0 4 65 0 bedrock
  - setblock 3 64 0 iron_ore
  - setblock 4 64 0 lava
items: [stone_pickaxe, cobblestone 8]
steps:
  - do: {type: gather, block: iron_ore, count: 1}
    expect: {broken: {iron_ore: 1}, placed: {cobblestone: 1}}
  - ticks: 100
  - check: {blocks: [3 64 0 cobblestone, 2 64 0 air]}
changes: [[3, 64, 0]]
yields: {raw_iron: 1, cobblestone: -1}
