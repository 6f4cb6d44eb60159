version: 1
about: Told to mine a block that it can see holds lava back, it asks to be told again with force.
room: [0, 64, 0, 4, 65, 0]
setup: [fill 3 65 0 4 65 0 glass, setblock 3 64 0 iron_ore, setblock 4 64 0 lava]
items: [stone_pickaxe]
steps:
  - do: {type: mine, x: 3, y: 64, z: 0}
    expect: {ok: false, reason: hazard, says: 'lava.*force'}
