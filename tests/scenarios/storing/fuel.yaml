version: 1
about: It changes fuel without letting the flame go out, wastes little, and burns nothing of value.
parameters: {furnace: furnace, count: 11, expect: {}}
variants:
  mixed:
    items: [wooden_axe, raw_iron 11, coal, oak_planks 2]
    yields: {raw_iron: -11, iron_ingot: 11, coal: -1, oak_planks: -2}
  thrifty:
    furnace: blast_furnace
    count: 2
    items: [raw_iron 11, coal, coal_block, oak_log 4, oak_planks, stick 9]
    yields: {raw_iron: -2, iron_ingot: 2, oak_planks: -1, stick: -1}
  too_little:
    items: [wooden_axe, raw_iron 11, oak_planks 2, bow, chest, blaze_rod]
    expect: {ok: false, reason: no_fuel, says: only 3 of 11}
    yields: {raw_iron: -3, iron_ingot: 3, oak_planks: -2}
room: [-2, 64, -2, 2, 66, 2]
setup:
  - setblock 2 64 0 $furnace
items: $items
steps:
  - do: {type: smelt, x: 2, y: 64, z: 0, item: raw_iron, count: $count}
    expect: $expect
  - check: {stored: {2 64 0: {}}}
changes: [[2, 64, 0]]
yields: $yields
tick_limit: 2300
