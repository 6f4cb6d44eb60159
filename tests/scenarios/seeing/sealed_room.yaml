version: 1
about: Nothing tells of a sealed room until daylight gets in, and what was seen is remembered once it is sealed again.
parameters: {shaft: air}
variants:
  deep: {floor: 20, top: 21, over: 22}
  just_underfoot: {floor: 61, top: 62, over: 63}
  under_glass: {floor: 40, top: 41, over: 42, shaft: glass}
alone: true
field: [2, 19, 2, 10, 65, 10]
setup:
  - fill 4 $floor 4 8 $top 8 air
  - setblock 5 $floor 5 chest
  - setblock 7 $floor 5 diamond_block
  - setblock 9 $floor 6 emerald_ore
  - summon cow 6.5 $floor 7.5 {NoAI:1b}
steps:
  - {do: {type: find, block: chest}, expect: {ok: false, reason: not_found}}
  - {do: {type: find, block: diamond_block}, expect: {ok: false, reason: not_found}}
  - {do: {type: find, block: emerald_ore}, expect: {ok: false, reason: not_found}}
  - {do: {type: containers, radius: 64}, expect: {says: no container}}
  - {do: {type: view, x: 6, y: $floor, z: 6, radius: 1}, expect: {result: {unseen: 27}}}
  - {get: "/entities?r=64&around=agent", lacks: [cow]}
  - {get: "/entities?r=64", lacks: [cow]}
  - {get: "/blocks?x=6&y=$floor&z=6&r=4", lacks: [chest, diamond, emerald]}
  - run: fill 4 $over 4 4 63 4 $shaft
  - ticks: 5
  - {do: {type: find, block: diamond_block}, expect: {says: 7 $floor 5}}
  - {do: {type: find, block: emerald_ore}, expect: {says: 9 $floor 6}}
  - {do: {type: containers, radius: 64}, expect: {says: chest at 5 $floor 5}}
  - {get: "/entities?r=64&around=agent", has: [cow]}
  - run: fill 4 $over 4 4 63 4 stone
  - run: setblock 7 $floor 7 gold_block
  - ticks: 5
  - {do: {type: find, block: emerald_ore}, expect: {says: 9 $floor 6}}
  - {do: {type: find, block: gold_block}, expect: {ok: false, reason: not_found}}
  - {get: "/entities?r=64&around=agent", lacks: [cow]}
  # It forgets what it sees to have gone.
  - run: fill 4 $over 4 4 63 4 air
  - ticks: 5
  - run: fill 4 $floor 4 9 63 8 stone
  - ticks: 5
  - {do: {type: find, block: emerald_ore}, expect: {ok: false, reason: not_found}}
changes: [[4, 20, 4, 9, 63, 8]]
