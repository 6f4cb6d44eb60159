version: 1
about: It does not drown for an ore that takes longer to mine than a breath lasts.
room: [0, 55, -1, 5, 66, 1]
setup:
  - fill 0 55 -1 5 63 1 bedrock
  - fill 2 56 -1 5 63 1 water
  - setblock 4 55 0 deepslate_iron_ore
items: [stone_pickaxe]
steps:
  - do: {type: gather, block: deepslate_iron_ore, count: 1}
    expect: {ok: false, says: 4 55 0}
