version: 1
about: When its furnace is broken under it, it picks up what spills, goes on, and says no more of that furnace.
room: [-4, 64, -4, 4, 68, 4]
items: [raw_iron 8, coal 2, furnace, wooden_pickaxe]
steps:
  - start: {type: obtain, item: iron_ingot, count: 8}
  - until: {holds: {raw_iron: 0, coal: 1}}
  - ticks: 700
  - run: setblock -1 64 0 air destroy
  - finish: {says: "^obtained 8 iron_ingot(?!.*furnace)"}
  - check: {holds: {iron_ingot: 8, furnace: 1}, ground: {}}
yields: {iron_ingot: 8, raw_iron: -8, coal: -2}
tick_limit: 2200
