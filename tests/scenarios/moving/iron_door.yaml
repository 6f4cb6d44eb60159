version: 1
about: It opens an iron door by its button or lever, and leaves it shut.
parameters:
  ok: true
  end: [8, 64, 0]
  facing: east
  buttons: ["setblock 3 65 1 stone_button[face=wall,facing=west]", "setblock 5 65 1 stone_button[face=wall,facing=east]"]
variants:
  buttons: {switches: $buttons}
  far_edge: {switches: $buttons, facing: west}
  lever: {switches: ["setblock 3 65 1 lever[face=wall,facing=west]", "setblock 5 66 0 oak_button[face=wall,facing=east]"]}
  stray_button: {switches: ["setblock 3 65 2 stone_button[face=wall,facing=west]"], ok: false, end: [0, 64, 0]}
room: [0, 64, -2, 8, 67, 2]
setup:
  - fill 4 64 -2 4 67 2 stone_bricks
  - setblock 4 64 0 iron_door[facing=$facing,half=lower]
  - setblock 4 65 0 iron_door[facing=$facing,half=upper]
  - $switches
steps:
  - do: {type: goto, x: 8, y: 64, z: 0}
    expect: {ok: $ok}
  - ticks: 20
  - check: {at: $end, blocks: ["4 64 0 iron_door[open=false]"]}
  - do: {type: goto, x: 0, y: 64, z: 0}
  - ticks: 20
  - check: {at: [0, 64, 0], blocks: ["4 64 0 iron_door[open=false]"]}
