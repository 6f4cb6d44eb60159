version: 1
about: A guard goes for what comes near, leaves alone what does not, and returns.
variants:
  place: {order: {type: guard, x: 4, y: 64, z: 0, radius: 8}}
  player: {order: {type: guard, radius: 8}}
room: [-8, 64, -3, 14, 67, 3]
owner: [4.5, 64, 1.5]
items: [stone_sword]
steps:
  - start: $order
  - ticks: 30
  - run: summon skeleton -7.5 64 0.5 {NoAI:1b}
  - run: summon zombie 11.5 64 0.5 {NoAI:1b}
  - until: {mobs: {zombie: [], skeleton: [20]}, near_owner: 4.1}
    every: 20
  - do: {type: stop}
  - finish: {ok: false, reason: stopped}
yields: {rotten_flesh: [0, 2], iron_ingot: [0, 1], carrot: [0, 1], potato: [0, 1]}
