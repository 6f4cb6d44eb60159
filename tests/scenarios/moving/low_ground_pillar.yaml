version: 1
about: It pillars up from ground that is lower than a full block, or that has a cover.
variants:
  soul_sand: {floor: [setblock 0 63 0 soul_sand]}
  mud: {floor: [setblock 0 63 0 mud]}
  snow: {floor: ["setblock 0 64 0 snow[layers=3]"], agent: [0.5, 64.3, 0.5]}
parameters: {agent: [0.5, 64, 0.5]}
room: [0, 63, 0, 1, 71, 0]
setup: [fill 1 64 0 1 67 0 bedrock, $floor]
agent: $agent
items: [dirt 8]
steps:
  - do: {type: goto, x: 1, y: 68, z: 0, dig: true}
  - check: {at: [1, 68, 0]}
changes: [[0, 63, 0, 0, 67, 0]]
yields: {dirt: [-4, -3]}
