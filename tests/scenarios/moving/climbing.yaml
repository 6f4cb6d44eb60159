version: 1
about: It goes up and down whatever can be climbed, and shuts a hatch behind it.
parameters: {after: []}
variants:
  ladder: {way: ["fill 2 64 0 2 69 0 ladder[facing=west]"]}
  vines: {way: ["fill 2 64 0 2 69 0 vine[east=true]"]}
  scaffolding: {way: ["fill 2 64 0 2 69 0 scaffolding[distance=0]"]}
  hatch:
    way:
      - fill 0 69 -1 2 69 1 stone
      - fill 2 64 0 2 68 0 ladder[facing=west]
      - setblock 2 69 0 oak_trapdoor[facing=west,half=top]
    after: ["2 69 0 oak_trapdoor[open=false]"]
room: [0, 64, -1, 5, 73, 1]
setup:
  - fill 3 64 -1 5 69 1 stone
  - $way
steps:
  - do: {type: goto, x: 5, y: 70, z: 0}
  - check: {at: [5, 70, 0], blocks: $after}
  - do: {type: goto, x: 0, y: 64, z: 1}
  - check: {at: [0, 64, 1], blocks: $after}
