version: 1
about: Standing still through a long dig is not being stuck, and the queued task runs after it.
room: [-2, 64, -2, 6, 67, 3]
setup:
  - setblock 0 64 2 obsidian
items: [diamond_pickaxe]
steps:
  - start: {type: mine, x: 0, y: 64, z: 2}
  - start: {type: goto, x: 5, y: 64, z: 0, queue: true}
  - finish: {broken: {obsidian: 1}}
  - finish: {ok: true}
  - check: {at: [5, 64, 0], holds: {obsidian: 1}}
changes: [[0, 64, 2]]
yields: {obsidian: 1}
