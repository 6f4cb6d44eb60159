version: 1
about: Where only a dug or built route exists, it says so and changes nothing. Allowed to, it makes one.
variants:
  wall:
    way: [fill 3 64 0 4 70 0 stone]
    y: 64
    changes: [[3, 63, 0, 4, 67, 0]]
    yields: {cobblestone: [4, 6]}
  chasm:
    way: [fill 2 57 0 5 63 0 air]
    y: 64
    changes: [[2, 63, 0, 5, 63, 0]]
    yields: {cobblestone: [-4, -3]}
  cliff:
    way: [fill 4 64 0 7 67 0 bedrock]
    y: 68
    changes: [[0, 64, 0, 3, 67, 0]]
    yields: {cobblestone: [-4, -3]}
room: [0, 57, 0, 7, 70, 0]
setup: [fill 0 57 0 7 63 0 bedrock, $way]
items: [iron_pickaxe, cobblestone 8]
steps:
  - do: {type: goto, x: 7, y: $y, z: 0}
    expect: {ok: false, reason: no_path, says: '"dig": true', broken: {}, placed: {}}
  - do: {type: goto, x: 7, y: $y, z: 0, dig: true}
  - check: {at: [7, $y, 0]}
changes: $changes
yields: $yields
