version: 1
about: With little room in the output it collects often. It uses the fuel that is there, and leaves what it found.
room: [-2, 64, -2, 2, 66, 2]
setup:
  - setblock 2 64 0 blast_furnace
  - item replace block 2 64 0 container.1 with charcoal 3
  - item replace block 2 64 0 container.2 with gold_ingot 61
items: [raw_gold 4, raw_gold 4, coal 4]
steps:
  - do: {type: smelt, x: 2, y: 64, z: 0, item: raw_gold}
    expect: {gained: {gold_ingot: 8}, lost: {raw_gold: 8}, says: 61 gold_ingot stays}
  - check: {stored: {2 64 0: {charcoal: 2, gold_ingot: 61}}}
changes: [[2, 64, 0]]
yields: {raw_gold: -8, gold_ingot: 8, charcoal: -1}
