version: 1
about: It treads on a plate only where that is the one way through a door.
parameters: {lane: [0, 1], second: []}
variants:
  only_way: {}
  another_door:
    lane: [2, 5]
    second: ["setblock 4 64 3 oak_door[facing=east,half=lower]", "setblock 4 65 3 oak_door[facing=east,half=upper]"]
room: [-2, 64, -2, 10, 67, 4]
setup:
  - fill 4 64 -2 4 67 4 oak_planks
  - setblock 4 64 0 oak_door[facing=east,half=lower]
  - setblock 4 65 0 oak_door[facing=east,half=upper]
  - setblock 3 64 0 oak_pressure_plate
  - setblock 5 64 0 oak_pressure_plate
  - $second
steps:
  - start: {type: goto, x: 8, y: 64, z: 0}
  - until: {x: [4, 10]}
  - check: {z: $lane}
  - finish: {}
