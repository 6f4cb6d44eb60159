version: 1
about: A furnace that has gone does not make it forget the next one, which it puts in the same place.
room: [-4, 64, -4, 4, 68, 4]
items: [raw_iron 3, coal, furnace, wooden_pickaxe]
steps:
  - start: {type: obtain, item: iron_ingot, count: 3}
  - until: {holds: {raw_iron: 0, coal: 0}}
  - do: {type: stop}
  - finish: {ok: false, reason: stopped}
  - run: fill -4 64 -4 4 64 4 air replace furnace
  - run: item replace entity @e[type=aimc:agent] container.0 with raw_iron 3
  - run: item replace entity @e[type=aimc:agent] container.1 with coal
  - run: item replace entity @e[type=aimc:agent] container.2 with furnace
  - do: {type: obtain, item: iron_ingot, count: 3}
  - check: {holds: {iron_ingot: 3, furnace: 1}}
yields: {iron_ingot: 3, raw_iron: -3, coal: -1}
