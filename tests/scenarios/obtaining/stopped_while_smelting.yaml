version: 1
about: What a stop leaves in its furnace is counted on and collected by the next call. Someone's loaded furnace is left alone.
room: [-4, 64, -4, 4, 68, 4]
setup:
  - setblock 2 64 2 furnace
  - item replace block 2 64 2 container.2 with gold_ingot 2
items: [raw_iron 3, coal, furnace, wooden_pickaxe]
steps:
  - start: {type: obtain, item: iron_ingot, count: 3, queue: true}
  - until: {holds: {raw_iron: 0, coal: 0}}
  - do: {type: stop}
  - finish: {ok: false, reason: stopped}
  - do: {type: obtain, item: iron_ingot, count: 3}
  - check: {holds: {iron_ingot: 3, furnace: 1}, stored: {2 64 2: {gold_ingot: 2}}}
yields: {iron_ingot: 3, raw_iron: -3, coal: -1}
