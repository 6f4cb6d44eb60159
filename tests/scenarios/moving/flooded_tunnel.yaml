version: 1
about: It dives through a short flooded tunnel. Stopped under the roof it swims back for air, and it keeps out of a long one.
variants:
  short:
    end: 7
    then: [{finish: {ok: true}}, {check: {at: [24, 64, 0]}}]
  stopped:
    end: 7
    then:
      - until: {x: [5, 6]}
      - do: {type: stop}
      - finish: {ok: false}
      - ticks: 600
      - check: {x: [0, 2], y: [62, 64.5]}
  long:
    end: 21
    then: [{finish: {ok: false, reason: no_path}}]
room: [0, 62, 0, 24, 66, 0]
setup:
  - fill 1 62 0 23 63 0 water
  - fill 0 67 0 24 67 0 glass
  - fill 2 64 0 $end 66 0 bedrock
steps:
  - start: {type: goto, x: 24, y: 64, z: 0}
  - $then
