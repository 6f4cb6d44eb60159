version: 1
about: It does not break into a box of stone for the chest in it, and says why.
field: [-4, 62, -2, 8, 67, 6]
setup: [fill 2 64 0 6 66 4 stone, setblock 4 64 2 chest, setblock 4 65 2 air]
items: [stone_pickaxe, raw_iron 5]
steps:
  - do: {type: deposit, x: 4, y: 64, z: 2}
    expect: {ok: false, reason: no_path, says: through a building}
