version: 1
about: It wades through a cobweb that fills the way, or with `dig` cuts it.
parameters: {dig: false, broken: {}, y: 64}
variants:
  at_the_feet: {}
  at_the_head: {y: 65}
  cut: {dig: true, broken: {cobweb: 1}}
room: [0, 64, -1, 7, 67, 1]
setup:
  - fill 0 64 -1 7 67 1 stone
  - fill 0 64 0 7 65 0 air
  - setblock 3 $y 0 cobweb
items: [iron_sword]
steps:
  - do: {type: goto, x: 7, y: 64, z: 0, dig: $dig}
    expect: {broken: $broken}
  - check: {at: [7, 64, 0]}
changes: [[3, 64, 0]]
yields: {string: [0, 1]}
tick_limit: 150
