version: 1
about: It places a block in the state that is asked for, wherever it stands, and says when no click gives that.
room: [-1, 64, -2, 5, 68, 2]
setup:
  - setblock 4 64 2 oak_slab
items: [oak_stairs, oak_slab, oak_door 2, torch, oak_log, dirt]
steps:
  - do: {type: place, x: 5, y: 64, z: 0, item: "oak_stairs[facing=west,half=top]"}
  - do: {type: place, x: 4, y: 64, z: 2, item: "oak_slab[type=double]"}
  - do: {type: place, x: 2, y: 65, z: -2, item: "wall_torch[facing=south]"}
  - do: {type: place, x: 3, y: 64, z: 0, item: "oak_log[axis=z]"}
    expect: {placed: {oak_log: 1, dirt: 1}, broken: {dirt: 1}}
  - do: {type: place, x: 1, y: 64, z: 1, item: "oak_door[facing=north,hinge=right,open=true]"}
  - do: {type: place, x: 0, y: 64, z: -2, item: "oak_door[facing=east,hinge=right]"}
    expect: {ok: false, reason: wrong_state}
  - check:
      blocks:
        - 5 64 0 oak_stairs[facing=west,half=top]
        - 4 64 2 oak_slab[type=double]
        - 2 65 -2 wall_torch[facing=south]
        - 3 64 0 oak_log[axis=z]
        - 1 65 1 oak_door[facing=north,hinge=right,open=true,half=upper]
changes: [[5, 64, 0], [4, 64, 2], [2, 65, -2], [3, 64, 0], [1, 64, 1, 1, 65, 1]]
yields: {oak_stairs: -1, oak_slab: -1, oak_door: -1, torch: -1, oak_log: -1}
