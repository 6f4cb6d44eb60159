version: 1
about: It leaves an ore that holds lava back, and says why.
room: [0, 64, 0, 4, 65, 0]
setup:
  - fill 3 65 0 4 65 0 bedrock
  - setblock 3 64 0 iron_ore
  - setblock 4 64 0 lava
items: [stone_pickaxe]
steps:
  - do: {type: gather, block: iron_ore, count: 1}
    expect: {ok: false, reason: hazard, says: '3 64 0.*lava'}
  - do: {type: mine, x: 3, y: 64, z: 0}
    expect: {ok: false, reason: hazard, says: force}
