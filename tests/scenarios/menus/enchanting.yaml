version: 1
about: It kills for the levels that it lacks, and enchants.
room: [-6, 64, -6, 6, 68, 6]
setup:
  - setblock 5 64 5 enchanting_table
items: [iron_pickaxe, diamond_sword, lapis_lazuli 2, leather 4, crafting_table]
steps:
  - do: {type: enchant, item: iron_pickaxe}
    expect: {ok: false, reason: no_experience, says: no monster or spawner}
  - run: summon zombie -3 64 0 {NoAI:1b}
  - run: summon zombie -3 64 2 {NoAI:1b}
  - run: summon zombie 3 64 0 {NoAI:1b}
  - run: summon zombie 3 64 -2 {NoAI:1b}
  - do: {type: enchant, item: iron_pickaxe}
    expect: {says: enchanted its iron_pickaxe with (efficiency|unbreaking)}
  - do: {type: obtain, item: leather_boots}
  - run: summon zombie -3 64 3 {NoAI:1b}
  - run: summon zombie -1 64 3 {NoAI:1b}
  - run: summon zombie 1 64 3 {NoAI:1b}
  - do: {type: enchant, item: leather_boots}
    expect: {says: enchanted its leather_boots}
yields: {leather: -4, leather_boots: 1, lapis_lazuli: -2, rotten_flesh: [0, 14], iron_ingot: [0, 1], carrot: [0, 1], potato: [0, 1]}
