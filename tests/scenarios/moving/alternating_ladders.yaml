version: 1
about: It climbs down and up a shaft whose ladders change walls.
parameters: {other: "ladder[facing=east]", agent: [0.5, 68.9, 0.5]}
variants:
  facing: {}
  from_a_ladders_top: {agent: [0.6, 69, 0.5]}
  round_a_corner: {other: "ladder[facing=south]"}
room: [0, 64, 0, 0, 74, 0]
setup:
  - fill 0 64 0 0 72 0 ladder[facing=west]
  - setblock 0 65 0 $other
  - setblock 0 67 0 $other
  - setblock 0 69 0 $other
  - setblock 0 71 0 $other
agent: $agent
steps:
  - do: {type: goto, x: 0, y: 64, z: 0}
  - check: {at: [0, 64, 0]}
  - do: {type: goto, x: 0, y: 71, z: 0}
  - check: {y: [70.5, 72]}
tick_limit: 150
