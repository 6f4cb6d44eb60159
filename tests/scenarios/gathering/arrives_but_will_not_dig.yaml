version: 1
about: >
  An ore is mined whenever some cell that the agent can get to sees and reaches it. Each shape leaves one such cell, with
  the ore's nearest point 4.3 to 4.4 blocks from the eyes. Out of reach, the failure says where the ore is.
parameters:
  outcome: {broken: {iron_ore: 1}}
  yields: {raw_iron: 1}
variants:
  floor: {ore: [3, 61, 0], gaps: [fill 1 62 0 3 64 0 air]}
  wall: {ore: [4, 65, 3], gaps: [fill 1 65 0 4 65 2 air]}
  ceiling: {ore: [0, 70, 0], gaps: [fill 0 66 0 0 69 0 air]}
  round_a_corner:
    ore: [7, 65, 6]
    gaps: [fill 1 64 0 4 65 0 air, fill 4 64 1 4 65 2 air, fill 4 65 3 6 65 6 air]
  too_far:
    ore: [6, 65, 0]
    gaps: [fill 1 65 0 5 65 0 air]
    outcome: {ok: false, says: '6\W+65\W+0', broken: {}}
    yields: {}
room: [-1, 60, -1, 8, 71, 7]
setup:
  - fill -1 60 -1 8 71 7 bedrock
  - fill 0 64 0 0 65 0 air
  - $gaps
  - setblock $ore iron_ore
items: [stone_pickaxe]
steps:
  - do: {type: gather, block: iron_ore, count: 1}
    expect: $outcome
changes: [$ore]
yields: $yields
# Far too few for it to plan again and again from one cell.
tick_limit: 300
