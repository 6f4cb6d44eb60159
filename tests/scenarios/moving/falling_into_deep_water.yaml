version: 1
about: From a ledge 4 above a deep lake it swims to the far shore. Stopped on the way, it keeps its head above water.
variants:
  crossing:
    then:
      - finish: {ok: true}
      - check: {at: [13, 60, 0]}
  stopped:
    then:
      - until: {x: [6, 8], y: [55, 60]}
      - do: {type: stop}
      - finish: {ok: false}
      - ticks: 600
      - check: {x: [2, 12], y: [58.3, 60.5]}
room: [-1, 54, -2, 14, 68, 2]
setup:
  - fill 2 60 -2 14 63 2 air
  - fill 2 55 -2 11 59 2 water
steps:
  - start: {type: goto, x: 13, y: 60, z: 0}
  - $then
