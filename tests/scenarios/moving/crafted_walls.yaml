version: 1
about: Even when it may dig, it breaks nothing that someone made.
variants:
  planks: {wall: oak_planks}
  cobblestone: {wall: cobblestone}
  glass: {wall: glass}
  logs: {wall: oak_log}
room: [0, 64, 0, 6, 66, 0]
setup: [fill 3 64 0 3 66 0 $wall]
items: [iron_pickaxe, iron_axe]
steps:
  - do: {type: goto, x: 6, y: 64, z: 0, dig: true}
    expect: {ok: false, reason: no_path, broken: {}}
