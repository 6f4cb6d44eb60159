version: 1
about: The walls, floor and roof of an old house of natural blocks are left, whether it starts outside or in.
parameters:
  start: [0.5, 64, 0.5]
  fittings: []
  furnished:
    - setblock 2 64 0 oak_door[facing=east,half=lower]
    - setblock 2 65 0 oak_door[facing=east,half=upper]
    - setblock 7 64 2 chest
    - setblock 5 65 3 glass
variants:
  from_outside: {fittings: $furnished}
  from_inside: {fittings: $furnished, start: [5.5, 64, 0.5]}
  with_only_a_doorway: {}
field: [-4, 60, -8, 26, 69, 8]
owner: [-3.5, 64, 0.5]
agent: $start
setup:
  - fill -4 63 -8 26 63 8 bedrock
  - fill 2 63 -3 8 67 3 stone
  - fill 3 64 -2 7 66 2 air
  - fill 2 64 0 2 65 0 air
  - $fittings
  - fill 18 62 -3 24 63 3 stone
items: [iron_pickaxe]
steps:
  - do: {type: gather, block: stone, count: 32}
    expect: {broken: {stone: 32}}
changes: [[18, 61, -3, 24, 63, 3]]
yields: {cobblestone: 32}
