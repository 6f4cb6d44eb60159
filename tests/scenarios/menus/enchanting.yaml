version: 1
about: It kills for the levels that it lacks, and enchants.
room: [-6, 64, -6, 6, 68, 6]
setup:
  - setblock 5 64 5 enchanting_table
items: [iron_pickaxe, diamond_sword, lapis_lazuli]
steps:
  - do: {type: enchant, item: iron_pickaxe}
    expect: {ok: false, reason: no_experience, says: no monster or spawner}
  - run: summon zombie -3 64 0 {NoAI:1b}
  - run: summon zombie -3 64 2 {NoAI:1b}
  - run: summon zombie 3 64 0 {NoAI:1b}
  - run: summon zombie 3 64 -2 {NoAI:1b}
  - do: {type: enchant, item: iron_pickaxe}
    expect: {says: enchanted its iron_pickaxe with (efficiency|unbreaking)}
yields: {lapis_lazuli: -1, rotten_flesh: [0, 8], iron_ingot: [0, 1], carrot: [0, 1], potato: [0, 1]}
