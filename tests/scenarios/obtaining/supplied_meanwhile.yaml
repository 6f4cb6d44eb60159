version: 1
about: It is given what it was sent for, and so has no room for what it smelted. The failed step does not fail the task.
room: [-4, 64, -4, 4, 68, 4]
changes: [[-4, 64, -4, 4, 64, 4]]
items: [
  raw_iron, coal, furnace, wooden_pickaxe,
  shears, shears, shears, shears, shears, shears, shears,
  shears, shears, shears, shears, shears, shears, shears, shears,
  shears, shears, shears, shears, shears, shears, shears, shears,
]
steps:
  - start: {type: obtain, item: iron_ingot}
  - until: {holds: {raw_iron: 0, coal: 0}}
  - ticks: 20
  - run: item replace entity @e[type=aimc:agent] container.0 with iron_ingot 64
  - run: item replace entity @e[type=aimc:agent] container.1 with iron_ingot 64
  - run: item replace entity @e[type=aimc:agent] container.2 with iron_ingot 64
  - finish: {says: "^obtained 1 iron_ingot; a furnace that it loaded is at"}
yields: {iron_ingot: 193, raw_iron: -1, coal: -1, furnace: -1}
