version: 1
about: It picks up what it mines. Collecting takes the item that it can get to, and reports the one sealed in glass.
room: [-2, 64, -2, 13, 68, 10]
setup:
  - setblock 3 64 0 coal_ore
  - setblock 11 64 0 coal_ore
  - setblock 11 64 8 coal_ore
  - fill 4 64 6 6 65 8 glass
  - setblock 5 64 7 air
  - 'summon item 5.5 64 7.5 {Item:{id:"minecraft:bone",count:1}}'
  - 'summon item 0.5 64 8.5 {Item:{id:"minecraft:feather",count:1}}'
items: [stone_pickaxe]
steps:
  - do: {type: gather, block: coal_ore, count: 3}
  - check: {holds: {coal: 3}, ground: {bone: 1, feather: 1}}
  - do: {type: collect, radius: 16}
    expect: {ok: null, says: reach, gained: {feather: 1}}
  - check: {holds: {feather: 1, bone: 0}, ground: {bone: 1}}
changes: [[3, 64, 0], [11, 64, 0], [11, 64, 8]]
yields: {coal: 3}
