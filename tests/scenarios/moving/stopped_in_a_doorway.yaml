version: 1
about: A door that one task leaves open is closed by the next, whichever way that goes.
variants:
  onward: {x: 8}
  back: {x: 0}
room: [-2, 64, -2, 10, 67, 2]
setup:
  - fill 4 64 -2 4 67 2 oak_planks
  - setblock 4 64 0 oak_door[facing=east,half=lower]
  - setblock 4 65 0 oak_door[facing=east,half=upper]
steps:
  - start: {type: goto, x: 8, y: 64, z: 0}
  - until: {blocks: ["4 64 0 oak_door[open=true]"]}
    every: 1
  - do: {type: stop}
  - finish: {ok: false, reason: stopped}
  - check: {blocks: ["4 64 0 oak_door[open=true]"]}
  - do: {type: goto, x: $x, y: 64, z: 0}
  - check: {blocks: ["4 64 0 oak_door[open=false]"]}
