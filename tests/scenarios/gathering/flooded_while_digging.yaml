version: 1
about: When its pit floods over its head in the middle of a dig, it goes for air rather than dig on.
room: [-4, 58, -3, 6, 68, 3]
setup:
  - fill 0 60 0 3 61 0 air
  - fill 3 60 0 3 63 0 air
  - fill -1 60 0 -1 61 0 deepslate
agent: [0.5, 60, 0.5]
steps:
  - start: {type: goto, x: -3, y: 60, z: 0, dig: true}
  - ticks: 30
  - run: fill 0 60 0 3 63 0 water replace air
  - finish: {ok: null}
  - ticks: 300
tick_limit: 6000
changes: [[-4, 58, -3, 6, 68, 3]]
