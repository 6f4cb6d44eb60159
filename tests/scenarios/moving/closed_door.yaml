version: 1
about: A door is opened and closed again, never broken. One that a hand cannot open is a wall.
variants:
  oak: {door: oak_door, outcome: {ok: true}, ends_at: [6, 64, 0]}
  iron: {door: iron_door, outcome: {ok: false, reason: no_path}, ends_at: null}
room: [-2, 64, -4, 10, 69, 4]
setup:
  - fill 4 64 -2 8 67 2 oak_planks
  - fill 5 64 -1 7 66 1 air
  - setblock 4 64 0 $door[facing=east,half=lower]
  - setblock 4 65 0 $door[facing=east,half=upper]
items: [iron_axe]
steps:
  - do: {type: goto, x: 6, y: 64, z: 0}
    expect: $outcome
  - check:
      at: $ends_at
      blocks: ["4 64 0 $door[open=false]", "4 65 0 $door[open=false]"]
