version: 1
about: No block can go where an animal stands, so it builds somewhere else.
room: [0, 57, 0, 5, 68, 3]
setup:
  - fill 0 57 0 5 63 3 bedrock
  - fill 1 58 0 4 63 3 air
  - summon sheep 1.5 63 0.5 {NoAI:1b}
items: [cobblestone 8]
steps:
  - do: {type: goto, x: 5, y: 64, z: 0, dig: true}
  - check: {at: [5, 64, 0]}
changes: [[1, 63, 0, 4, 64, 3]]
yields: {cobblestone: [-6, -1]}
