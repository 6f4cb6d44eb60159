version: 1
about: Stopped on a ladder with its head through a trapdoor, it climbs down and shuts that.
room: [-2, 64, -2, 3, 71, 2]
setup:
  - fill -2 68 -2 3 68 2 oak_planks
  - fill 2 64 0 2 67 0 oak_planks
  - fill 1 64 0 1 67 0 ladder[facing=west]
  - setblock 1 68 0 oak_trapdoor[facing=west,half=top]
steps:
  - start: {type: goto, x: -1, y: 69, z: 0}
  - until: {y: [67.5, 69]}
  - run: agent stop
  - finish: {ok: false, reason: stopped}
  - check: {blocks: ["1 68 0 oak_trapdoor[open=false]"], y: [64, 67.2]}
  - do: {type: goto, x: -1, y: 69, z: 0}
