version: 1
about: A stop ends the task at once, and the agent goes on defending itself.
room: [-8, 64, -8, 8, 67, 8]
items: [stone_sword]
steps:
  - start: {type: guard, x: 0, y: 64, z: 0}
  - run: summon zombie 5.5 64 0.5
  - ticks: 40
  - do: {type: stop}
  - finish: {ok: false, reason: stopped}
    within: 2
  - until: {mobs: {zombie: []}}
    every: 20
yields: {rotten_flesh: [0, 2], iron_ingot: [0, 1], carrot: [0, 1], potato: [0, 1]}
